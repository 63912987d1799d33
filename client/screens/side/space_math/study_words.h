// The survey and the report in the player's language.
#pragma once

#include "game/side/space_math/report.h"

namespace mythtrail::screens::space {

struct Wording {
  std::string question;              // Empty for a pair of words.
  std::vector<std::string> choices;  // From the answer 1 up.
};

[[nodiscard]] Wording wording_of(space_math::Item item);

// Of a variable that has findings.
[[nodiscard]] std::string label_of(space_math::Variable variable);

}  // namespace mythtrail::screens::space
