#pragma once

#include <optional>
#include <string_view>

namespace mythtrail::geo {

// A number as people type it: a sign, then digits with at most one decimal point or comma. Empty for anything
// else.
[[nodiscard]] std::optional<double> parse_decimal(std::string_view typed);

// The same, or with an exponent as programs print it. It is finite.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);

}  // namespace mythtrail::geo
