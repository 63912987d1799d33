// The cheapest way across the grid.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/side/space_math/level.h"

namespace mythtrail::space_math {

using Route = std::vector<Direction>;

// What it costs to enter a cell: at least 1, or nothing where there is no way in.
using Toll = std::function<std::optional<int>(Cell)>;

// More than any walk costs at 1 a step, so that a route pays it as seldom as it can.
inline constexpr int heavy_toll = cell_count;

// To the nearest cell that `is_goal`. Of equally cheap routes it is the same on every device.
[[nodiscard]] std::optional<Route> cheapest_route(Cell from, const std::function<bool(Cell)>& is_goal,
                                                  const Toll& toll);

}  // namespace mythtrail::space_math
