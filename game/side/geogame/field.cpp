#include "game/side/geogame/field.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace mythtrail::geogame {

double metres_apart(geo::Offset a, geo::Offset b) {
  return std::hypot(a.east - b.east, a.north - b.north);
}

Layout layout_at(geo::Point start, std::span<const geo::Point> places) {
  Layout layout;
  for (const geo::Point place : places) layout.places.push_back(geo::offset_from(start, place));
  return layout;
}

Layout usual_layout(std::size_t places, double gap) {
  Layout layout;
  if (places == most_places) {
    for (int row = 0; row < 3; ++row) {
      for (int column = 0; column < 3; ++column)
        layout.places.push_back({(column + 0.5) * gap, (2.5 - row) * gap});
    }
    return layout;
  }
  const double step = 2 * std::numbers::pi / static_cast<double>(places);
  const double radius = gap / (2 * std::sin(step / 2));
  for (std::size_t place = 0; place < places; ++place) {
    const double angle = step * static_cast<double>(place);
    layout.places.push_back({radius * std::sin(angle), radius * (1.4 + std::cos(angle))});
  }
  return layout;
}

ClosestPair closest_pair(const Layout& layout) {
  ClosestPair closest{.metres = std::numeric_limits<double>::max()};
  const auto count = static_cast<Place>(layout.places.size());
  for (Place first = 0; first < count; ++first) {
    for (Place second = first + 1; second < count; ++second) {
      const double metres = metres_apart(layout.at(first), layout.at(second));
      if (metres < closest.metres) closest = {first, second, metres};
    }
  }
  return closest;
}

Result<> check(const Layout& layout, std::size_t places) {
  if (layout.places.size() != places) {
    return fail(ErrorCode::invalid, "This game takes {} places, and the layout has {}.", places,
                layout.places.size());
  }
  const auto is_near = [](geo::Offset place) { return metres_apart(place, {}) <= farthest_metres; };
  if (!is_near(layout.start) || !std::ranges::all_of(layout.places, is_near)) {
    return fail(ErrorCode::limit, "A place lies over {} km away. Give metres from a point on the field.",
                farthest_metres / 1000);
  }
  for (const Seat seat : both_seats) {
    if (layout.speeds[seat] >= slowest_speed && layout.speeds[seat] <= fastest_speed) continue;
    return fail(ErrorCode::invalid, "A speed must be from {} to {} metres a second.", slowest_speed,
                fastest_speed);
  }
  constexpr double same_within_metres = 0.01;
  if (const ClosestPair pair = closest_pair(layout); pair.metres < same_within_metres) {
    return fail(ErrorCode::invalid, "Places {} and {} are the same. Move one of them.", pair.first + 1,
                pair.second + 1);
  }
  return {};
}

double arrival_radius(const Layout& layout) {
  constexpr double widest = 12;
  return std::min(closest_pair(layout).metres / 4, widest);
}

Millis walking_time(double metres, double speed) {
  return Millis(std::max<std::int64_t>(1, std::llround(1000 * metres / speed)));
}

}  // namespace mythtrail::geogame
