// What the raised and lowered parts of a typed answer mean. `marked` has the marks of base/typeset.h, and
// `language` is the quest's.
#pragma once

#include <string>
#include <string_view>

#include "base/typeset.h"

namespace mythtrail::quest {

// With Unicode's small signs and letters as styles, and with a space in 2½, which is not 21/2.
[[nodiscard]] std::string with_scripts_marked(std::string_view text);

[[nodiscard]] bool has_style(std::string_view marked, typeset::Style style);
[[nodiscard]] bool has_scripts(std::string_view marked);

// As -3 and 2+, but not n+1.
[[nodiscard]] bool is_one_term(std::string_view part);

// As in 10³ and 2ⁿ, but not in 2ⁿᵈ or SO4²⁻.
[[nodiscard]] bool has_power_of_a_number(std::string_view marked, std::string_view language);
// As in 101₂.
[[nodiscard]] bool has_base_of_a_number(std::string_view marked);

// Whether its letters alone mean nothing else. So it is with m², H₂O, Ca²⁺ and 1ˢᵗ, but not with 10³, xⁿ or
// x⁻¹.
[[nodiscard]] bool may_be_typed_flat(std::string_view marked, std::string_view language);

}  // namespace mythtrail::quest
