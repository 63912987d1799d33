// The levels that are drawn in game/content/space-math, one character to a cell:
//
//   .  floor    o  an empty box    1 2 3  the box of the answer's first, second or third digit
//   #  rock     a  an alien's box  A      a box that frees two aliens
#pragma once

#include "base/rng.h"
#include "game/side/space_math/level.h"

namespace mythtrail::space_math {

inline constexpr int fixed_level_count = 20;

// The level that follows so many wins, fewer than fixed_level_count, fitted to an answer of so many digits.
// A digit's box that the answer does not need is empty. A digit that has no box takes an empty one at random,
// such that solve() still wins.
[[nodiscard]] Level fixed_level(int digits, int wins, Rng& rng);

}  // namespace mythtrail::space_math
