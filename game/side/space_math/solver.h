// Shows that a level can be won, by finding a way to win it.
#pragma once

#include <optional>

#include "game/side/space_math/route.h"

namespace mythtrail::space_math {

// What a streak starts with, and what each win adds. So no level begins with less.
inline constexpr int level_charge = 10;

// From the landing pad to each digit in turn and back, with a shot at every box that is in the way.
struct Solution {
  Route route;
  int shots = 0;
};

// The solver sees through boxes, and frees no alien. Empty if it finds no way with level_charge.
[[nodiscard]] std::optional<Solution> solve(Level level);

}  // namespace mythtrail::space_math
