#include "client/screens/trail/camera.h"

#include <array>

namespace mythtrail::screens {
namespace {

constexpr std::array metres_by_level{5,   10,  20,  30,   50,   75,   100,   150,
                                     200, 300, 500, 1000, 2000, 5000, 10'000};
constexpr int closest_fit = 2;
constexpr int farthest_level = metres_by_level.size() - 1;
constexpr double farthest_fit_metres = 20'000;

}  // namespace

paint::Point Camera::to_screen(geo::Point place) const {
  const geo::Offset offset = geo::offset_from(anchor_, place);
  return turned({points_in(offset.east - middle_.east), points_in(middle_.north - offset.north)}, -up_);
}

geo::Point Camera::to_earth(paint::Point at) const {
  const paint::Point metres = turned(at, up_) * (1 / points_in(1));
  return geo::moved(anchor_, {middle_.east + metres.x, middle_.north - metres.y});
}

int Camera::square_metres() const {
  return metres_by_level.at(level_);
}

paint::Point Camera::on_grid() const {
  return {points_in(middle_.east), -points_in(middle_.north)};
}

void Camera::pan(paint::Point step) {
  middle_ = geo::offset_from(anchor_, to_earth(step * -1));
}

void Camera::zoom(int steps) {
  level_ = std::clamp(level_ - steps, 0, farthest_level);
}

void Camera::centre_on(geo::Point place) {
  anchor_ = {std::round(place.lat), std::round(place.lon)};
  middle_ = geo::offset_from(anchor_, place);
}

void Camera::fit(geo::Point player, std::span<const geo::Point> places, paint::Size room) {
  level_ = closest_fit;
  centre_on(player);
  paint::Point low;
  paint::Point high;
  for (const geo::Point place : places) {
    if (geo::metres_between(player, place) > farthest_fit_metres) continue;
    const paint::Point at = to_screen(place);
    low = {std::min(low.x, at.x), std::min(low.y, at.y)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y)};
  }
  pan(paint::mix(low, high, 0.5) * -1);
  const double needed = square_metres() * std::max((high.x - low.x) / room.w, (high.y - low.y) / room.h);
  while (level_ < farthest_level && square_metres() < needed) ++level_;
}

}  // namespace mythtrail::screens
