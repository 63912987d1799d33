// What editors and systems do to a text file without changing what it says.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mythtrail::test {

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

inline std::vector<std::string> as_people_save(const std::string& clean) {
  return {"\uFEFF" + clean,
          "\n  \n" + clean + "\n\n",
          replaced(clean, "\n", "\r\n"),
          replaced(clean, "\n", "\r"),
          replaced(clean, "\n", "  \n"),
          "\uFEFF\r\n" + replaced(clean, "\n", "\r\n"),
          clean.substr(0, clean.find_last_not_of('\n') + 1)};
}

}  // namespace mythtrail::test
