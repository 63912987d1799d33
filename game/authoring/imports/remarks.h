// What every reader of other programs' files reports beside what came in.
#pragma once

#include <string>
#include <vector>

#include "base/result.h"

namespace mythtrail::imports {

// A file past one of these is refused as a whole.
inline constexpr std::size_t max_file_bytes = std::size_t{32} << 20;
inline constexpr std::size_t max_entries = 100'000;  // Places, questions or rows, skipped ones included.
inline constexpr std::size_t max_parts = 2'000'000;  // Tags and attributes, values, or cells.
inline constexpr int max_depth = 64;

struct Remark {
  int line = 0;     // Counted from 1.
  std::string why;  // Whole sentences, in plain text.

  bool operator==(const Remark&) const = default;
};

struct Remarks {
  std::vector<Remark> skipped;  // One for each thing in the file that did not come in.
  std::vector<Remark> notes;    // What came in changed, and what is no thing of its own, such as a title row.
};

// An error about one line. The readers put the file's name before it.
template <typename... Args>
[[nodiscard]] tl::unexpected<Error> fail_at(ErrorCode code, int line, fmt::format_string<Args...> message,
                                            Args&&... args) {
  return fail(code, "Line {}: {}", line,
              translated_format(nullptr, message, fmt::make_format_args(std::forward<Args>(args)...)));
}

}  // namespace mythtrail::imports
