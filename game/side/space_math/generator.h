#pragma once

#include "base/rng.h"
#include "game/side/space_math/level.h"

namespace mythtrail::space_math {

// A level that solve() wins, for an answer of so many digits after so many wins in a row. Boxes that find no
// room on the grid are left out.
[[nodiscard]] Level generate_level(int digits, int wins, Rng& rng);

}  // namespace mythtrail::space_math
