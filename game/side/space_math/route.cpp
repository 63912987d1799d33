#include "game/side/space_math/route.h"

#include <limits>
#include <queue>

namespace mythtrail::space_math {

std::optional<Route> cheapest_route(Cell from, const std::function<bool(Cell)>& is_goal, const Toll& toll) {
  struct Visit {
    int cost = std::numeric_limits<int>::max();
    Cell before;
    Direction way{};
  };
  std::array<Visit, cell_count> visits;
  using CostAndIndex = std::pair<int, int>;
  std::priority_queue<CostAndIndex, std::vector<CostAndIndex>, std::greater<>> frontier;
  visits[from.index()].cost = 0;
  frontier.emplace(0, from.index());

  while (!frontier.empty()) {
    const auto [cost, index] = frontier.top();
    frontier.pop();
    const Cell cell = all_cells[index];
    if (is_goal(cell)) {
      Route route;
      for (Cell at = cell; at != from; at = visits[at.index()].before)
        route.push_back(visits[at.index()].way);
      std::ranges::reverse(route);
      return route;
    }
    // A toll is the same from every side, so the first way into a cell is the cheapest.
    for (const Direction way : directions) {
      const Cell next = cell.next(way);
      if (!next.on_grid() || visits[next.index()].cost != Visit().cost) continue;
      const std::optional<int> price = toll(next);
      if (!price) continue;
      visits[next.index()] = {cost + *price, cell, way};
      frontier.emplace(cost + *price, next.index());
    }
  }
  return std::nullopt;
}

}  // namespace mythtrail::space_math
