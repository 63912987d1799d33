#include "game/rules/quest/codes.h"

#include "base/text.h"

namespace mythtrail::quest {

std::string bare_code(std::string_view typed) {
  std::string bare;
  for (const char symbol : folded(typed)) {
    if (symbol == 'o') {
      bare += '0';
    } else if (symbol == 'i' || symbol == 'l') {
      bare += '1';
    } else if (symbol != ' ' && symbol != '-') {
      bare += symbol;
    }
  }
  return bare;
}

std::string make_code(ByteView secret, std::size_t groups) {
  constexpr std::string_view crockford = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  constexpr std::size_t group_size = 3;
  std::string code;
  for (std::size_t i = 0; i < groups * group_size; ++i) {
    if (i > 0 && i % group_size == 0) code += '-';
    code += crockford[static_cast<std::uint8_t>(secret.at(i)) % crockford.size()];
  }
  return code;
}

bool is_code(std::string_view code, std::string_view typed) {
  const std::string bare = bare_code(code);
  return !bare.empty() && bare == bare_code(typed);
}

}  // namespace mythtrail::quest
