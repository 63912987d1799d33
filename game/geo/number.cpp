#include "game/geo/number.h"

#include <algorithm>
#include <charconv>
#include <string>

#include "base/text.h"

namespace mythtrail::geo {

std::optional<double> parse_decimal(std::string_view typed) {
  constexpr std::string_view typeset_minus = "−";
  typed = trimmed(typed);
  double sign = 1;
  if (typed.starts_with('-') || typed.starts_with(typeset_minus)) {
    sign = -1;
    typed.remove_prefix(typed.front() == '-' ? 1 : typeset_minus.size());
  } else if (typed.starts_with('+')) {
    typed.remove_prefix(1);
  }
  if (typed.find_first_not_of("0123456789.,") != std::string_view::npos) return std::nullopt;

  std::string digits(typed);
  std::replace(digits.begin(), digits.end(), ',', '.');
  const char* const end = digits.data() + digits.size();
  double value = 0;
  const std::from_chars_result read = std::from_chars(digits.data(), end, value);
  if (read.ec != std::errc() || read.ptr != end) return std::nullopt;
  return sign * value;
}

}  // namespace mythtrail::geo
