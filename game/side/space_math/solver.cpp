#include "game/side/space_math/solver.h"

namespace mythtrail::space_math {

std::optional<Solution> solve(Level level) {
  std::vector<Cell> stops;
  while (const auto digit = level.digit(static_cast<int>(stops.size()))) stops.push_back(*digit);
  stops.push_back(landing_pad);

  Solution solution;
  Cell at = landing_pad;
  for (const Cell stop : stops) {
    const auto toll = [&](Cell cell) -> std::optional<int> {
      const Tile tile = level[cell];
      const bool too_soon = cell != stop && (tile.has_digit() || cell == landing_pad);
      if (too_soon || tile.thing == Thing::rock || tile.aliens() > 0) return std::nullopt;
      return tile.is_box() ? heavy_toll : 1;
    };
    const auto leg = cheapest_route(
        at, [stop](Cell cell) { return cell == stop; }, toll);
    if (!leg) return std::nullopt;
    for (const Direction way : *leg) {
      at = at.next(way);
      solution.shots += level[at].is_box();
      solution.route.push_back(way);
      level[at] = {};
    }
  }
  if (solution.shots > level_charge) return std::nullopt;
  return solution;
}

}  // namespace mythtrail::space_math
