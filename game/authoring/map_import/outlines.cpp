#include "game/authoring/map_import/outlines.h"

#include <cmath>
#include <map>

namespace mythtrail::map {
namespace {

// Mending looks at every pair of tears, so there is an end to it.
constexpr std::size_t most_tears = 2000;

double distance(Spot a, Spot b) {
  return std::hypot(a.x - b.x, a.y - b.y);
}

// One side of a box, clockwise from the top.
struct Edge {
  bool upright;
  std::int32_t at;
  int inwards;

  [[nodiscard]] std::int32_t depth(Spot spot) const { return ((upright ? spot.x : spot.y) - at) * inwards; }
  [[nodiscard]] Spot nearest(Spot spot) const { return upright ? Spot{at, spot.y} : Spot{spot.x, at}; }
  [[nodiscard]] Spot crossing(Spot from, Spot to) const {
    const double share = 1.0 * depth(from) / (depth(from) - depth(to));
    return nearest({from.x + static_cast<std::int32_t>((to.x - from.x) * share),
                    from.y + static_cast<std::int32_t>((to.y - from.y) * share)});
  }
};

std::array<Edge, 4> edges_of(const Box& box) {
  return {{{false, box.low.y, 1}, {true, box.high.x, -1}, {false, box.high.y, -1}, {true, box.low.x, 1}}};
}

// The stretches of `line` on the inner side of `edge`.
void cut(const Line& line, const Edge& edge, std::vector<Line>& stretches) {
  bool inside = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool was_inside = std::exchange(inside, edge.depth(line[i]) >= 0);
    if (inside && !was_inside) stretches.emplace_back();
    if (inside != was_inside && i > 0) stretches.back().push_back(edge.crossing(line[i - 1], line[i]));
    if (inside) stretches.back().push_back(line[i]);
  }
}

// The border of a box, as a way round it: clockwise, from 0 at the top left corner to 4.
class Border {
 public:
  explicit Border(const Box& box)
      : corners{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}, edges_(edges_of(box)) {}

  [[nodiscard]] std::int32_t depth(Spot spot) const { return edges_.at(side(spot)).depth(spot); }
  [[nodiscard]] Spot nearest(Spot spot) const { return edges_.at(side(spot)).nearest(spot); }
  [[nodiscard]] double way_round(Spot spot) const {
    const int on = side(spot);
    const Edge& behind = edges_.at((on + 3) % 4);
    return on + behind.depth(spot) / (behind.depth(corners.at((on + 1) % 4)) + 1.0);
  }

  Line corners;

 private:
  [[nodiscard]] int side(Spot spot) const {
    return std::ranges::min_element(edges_, {}, [&](const Edge& edge) { return edge.depth(spot); }) -
           edges_.begin();
  }

  std::array<Edge, 4> edges_;
};

// Where missing nodes have torn a coast far from the border, links each loose end to the nearest loose start.
std::vector<Line> mended(std::vector<Line> shores, const Border& border) {
  std::vector<Spot> starts;
  for (const Line& shore : shores) {
    if (shore.front() != shore.back() && border.depth(shore.front()) > 0 && starts.size() < most_tears)
      starts.push_back(shore.front());
  }
  for (Line& shore : shores) {
    const Spot end = shore.back();
    if (end == shore.front() || starts.empty()) continue;
    const auto gap = [end](Spot start) { return distance(start, end); };
    const auto start = std::ranges::min_element(starts, {}, gap);
    if (gap(*start) >= std::min(border.depth(end), border.depth(*start))) continue;
    shore.push_back(*start);
    starts.erase(start);
  }
  return joined(std::move(shores), Direction::kept);
}

}  // namespace

std::vector<Line> joined(std::vector<Line> lines, Direction direction) {
  if (lines.size() < 2) return lines;
  std::multimap<Spot, std::size_t> starts;
  std::multimap<Spot, std::size_t> ends;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    starts.emplace(lines[i].front(), i);
    ends.emplace(lines[i].back(), i);
  }
  // Moves an unused line that has `tips` at the chain's end onto the chain. A used line is empty.
  const auto extend = [&](Line& chain, std::multimap<Spot, std::size_t>& tips) {
    for (auto tip = tips.lower_bound(chain.back()); tip != tips.end() && tip->first == chain.back();) {
      Line next = std::exchange(lines[tip->second], {});
      tip = tips.erase(tip);
      if (next.empty()) continue;
      if (&tips == &ends) std::ranges::reverse(next);
      chain.insert(chain.end(), next.begin() + 1, next.end());
      return true;
    }
    return false;
  };
  std::vector<Line> chains;
  for (Line& line : lines) {
    if (line.empty()) continue;
    Line chain = std::exchange(line, {});
    for (const auto& [along, against] : {std::pair(&starts, &ends), std::pair(&ends, &starts)}) {
      while (chain.front() != chain.back() &&
             (extend(chain, *along) || (direction == Direction::any && extend(chain, *against)))) {
      }
      std::ranges::reverse(chain);
    }
    chains.push_back(std::move(chain));
  }
  return chains;
}

std::vector<Line> closed_across_gaps(std::vector<Line> pieces) {
  std::vector<Line> rings;
  std::vector<Line> loose;
  for (Line& piece : pieces) {
    const bool torn = piece.front() != piece.back() && loose.size() < most_tears;
    (torn ? loose : rings).push_back(std::move(piece));
  }
  while (!loose.empty()) {
    Line& ring = rings.emplace_back(std::move(loose.back()));
    loose.pop_back();
    const auto gap = [&](const Line& piece) {
      return std::min(distance(ring.back(), piece.front()), distance(ring.back(), piece.back()));
    };
    while (!loose.empty()) {
      const auto next = std::ranges::min_element(loose, {}, gap);
      if (gap(*next) > distance(ring.back(), ring.front())) break;
      if (gap(*next) < distance(ring.back(), next->front())) std::ranges::reverse(*next);
      ring.insert(ring.end(), next->begin(), next->end());
      loose.erase(next);
    }
  }
  return rings;
}

std::vector<Line> clipped_line(const Line& line, const Box& box) {
  std::vector<Line> stretches{line};
  for (const Edge& edge : edges_of(box)) {
    for (const Line& stretch : std::exchange(stretches, {})) cut(stretch, edge, stretches);
  }
  for (Line& stretch : stretches) stretch.erase(std::unique(stretch.begin(), stretch.end()), stretch.end());
  std::erase_if(stretches, [](const Line& stretch) { return stretch.size() < 2; });
  return stretches;
}

Line clipped_ring(Line ring, const Box& box) {
  for (const Edge& edge : edges_of(box)) {
    if (std::ranges::all_of(ring, [&](Spot spot) { return edge.depth(spot) >= 0; })) continue;
    ring.push_back(ring.front());
    std::vector<Line> stretches;
    cut(std::exchange(ring, {}), edge, stretches);
    for (const Line& stretch : stretches) ring.insert(ring.end(), stretch.begin(), stretch.end());
  }
  while (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
  return signed_area(ring) == 0 ? Line{} : ring;
}

double signed_area(const Line& ring) {
  double twice = 0;
  for (std::size_t i = 2; i < ring.size(); ++i) {
    twice += 1.0 * (ring[i - 1].x - ring[0].x) * (ring[i].y - ring[0].y) -
             1.0 * (ring[i].x - ring[0].x) * (ring[i - 1].y - ring[0].y);
  }
  return twice / 2;
}

Spot inner_spot(const std::vector<Line>& rings) {
  const Box box = box_of(rings);
  Spot best = box.centre();
  double most_room = 0;
  for (const double share : {0.5, 0.35, 0.65, 0.2, 0.8}) {
    const Edge row{false, box.low.y + static_cast<std::int32_t>((box.high.y - box.low.y) * share), 1};
    std::vector<std::int32_t> crossings;
    for (const Line& ring : rings) {
      Spot from = ring.back();
      for (const Spot to : ring) {
        if ((row.depth(from) > 0) != (row.depth(to) > 0)) crossings.push_back(row.crossing(from, to).x);
        from = to;
      }
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
      const double room = (crossings[i] - crossings[i - 1]) * std::min(share, 1 - share);
      if (room <= most_room) continue;
      most_room = room;
      best = {(crossings[i - 1] + crossings[i]) / 2, row.at};
    }
  }
  return best;
}

std::vector<Line> sea_of(std::vector<Line> coastlines, const Box& box) {
  const Border border(box);
  std::vector<Line> shores;
  for (const Line& coast : joined(std::move(coastlines), Direction::kept)) {
    for (Line& shore : clipped_line(coast, box)) shores.push_back(std::move(shore));
  }

  std::vector<Line> rings;
  std::multimap<double, Line> by_entry;
  for (Line& shore : mended(std::move(shores), border)) {
    // Where a stub with a loose end meets the border is a guess, and a wrong one would swap land and sea.
    const bool loose = border.depth(shore.front()) > 0 || border.depth(shore.back()) > 0;
    const bool stub = box_of({shore}).longer_side() < box.longer_side() / 20;
    if (loose && stub && shore.front() != shore.back()) continue;
    if (shore.front() == shore.back()) {
      rings.push_back(std::move(shore));
      continue;
    }
    shore.insert(shore.begin(), border.nearest(shore.front()));
    shore.push_back(border.nearest(shore.back()));
    const double entry = border.way_round(shore.front());
    by_entry.emplace(entry, std::move(shore));
  }
  if (by_entry.empty() && !rings.empty()) {
    const Line& largest =
        *std::ranges::max_element(rings, {}, [](const Line& ring) { return std::abs(signed_area(ring)); });
    if (signed_area(largest) < 0) rings.push_back(border.corners);
  }

  // From where a shore leaves the box, the water goes on clockwise along the border to where one enters.
  while (!by_entry.empty()) {
    Line& ring = rings.emplace_back();
    const auto first = by_entry.begin();
    auto shore = first;
    do {
      ring.insert(ring.end(), shore->second.begin(), shore->second.end());
      if (shore != first) by_entry.erase(shore);
      const double exit = border.way_round(ring.back());
      shore = by_entry.lower_bound(exit);
      const double entry = shore == by_entry.end() ? first->first + 4 : shore->first;
      if (shore == by_entry.end()) shore = first;
      for (int corner = static_cast<int>(exit) + 1; corner <= entry; ++corner)
        ring.push_back(border.corners[corner % 4]);
    } while (shore != first);
    by_entry.erase(first);
  }
  return rings;
}

}  // namespace mythtrail::map
