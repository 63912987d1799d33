#include "client/screens/common/map/camera.h"

#include <array>
#include <vector>

namespace mythtrail::screens {
namespace {

constexpr std::array metres_by_level{10,  15,  20,  30,   50,   75,   100,   150,
                                     200, 300, 500, 1000, 2000, 5000, 10'000};
constexpr double closest_fit_metres = 30;
constexpr double farthest_fit_metres = 20'000;

}  // namespace

Camera Camera::between(const Camera& from, const Camera& to, double share) {
  const geo::Offset back = geo::offset_from(to.middle_, from.middle_);
  if (share >= 1 || std::hypot(back.east, back.north) > farthest_fit_metres) return to;
  Camera camera;
  camera.middle_ = geo::moved(to.middle_, {back.east * (1 - share), back.north * (1 - share)});
  camera.on_grid_ = paint::mix(from.on_grid_, to.on_grid_, share);
  camera.square_metres_ = std::lerp(from.square_metres_, to.square_metres_, share);
  camera.up_ = to.up_ + std::remainder(from.up_ - to.up_, 360) * (1 - share);
  return camera;
}

paint::Point Camera::to_screen(geo::Point place) const {
  const geo::Offset offset = geo::offset_from(middle_, place);
  return turned(paint::Point{points_in(offset.east), -points_in(offset.north)}, -up_);
}

geo::Point Camera::to_earth(paint::Point at) const {
  const paint::Point metres = turned(at, up_) * (1 / points_in(1));
  return geo::moved(middle_, {metres.x, -metres.y});
}

void Camera::pan(paint::Point step) {
  centre_on(to_earth(step * -1));
}

void Camera::zoom(int steps, paint::Point about) {
  // Between two levels, the first step leads to one of them.
  const int level = (steps < 0 ? std::ranges::upper_bound(metres_by_level, square_metres_) - 1
                               : std::ranges::lower_bound(metres_by_level, square_metres_)) -
                    metres_by_level.begin();
  set_square_metres(metres_by_level.at(std::clamp<int>(level - steps, 0, metres_by_level.size() - 1)), about);
}

void Camera::magnify(double factor, paint::Point about) {
  set_square_metres(
      std::clamp<double>(square_metres_ / factor, metres_by_level.front(), metres_by_level.back()), about);
}

void Camera::twist(double degrees, paint::Point about) {
  const geo::Point held = to_earth(about);
  up_ = std::remainder(up_ - degrees, 360);
  pan(about - to_screen(held));
}

void Camera::set_square_metres(double metres, paint::Point about) {
  const geo::Point held = to_earth(about);
  square_metres_ = metres;
  pan(about - to_screen(held));
}

void Camera::centre_on(geo::Point place) {
  on_grid_ = on_grid_ + turned(to_screen(place), up_);
  middle_ = place;
}

void Camera::fit(geo::Point player, std::span<const geo::Point> places, paint::Size room) {
  std::vector<geo::Point> shown{player};
  for (const geo::Point place : places) {
    if (geo::metres_between(player, place) <= farthest_fit_metres) shown.push_back(place);
  }
  square_metres_ = closest_fit_metres;
  centre_on(player);
  paint::Point low;
  paint::Point high;
  for (const geo::Point place : shown) {
    const paint::Point at = to_screen(place);
    low = {std::min(low.x, at.x), std::min(low.y, at.y)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y)};
  }
  pan(paint::mix(low, high, 0.5) * -1);
  const auto fits = [&](geo::Point place) {
    return paint::Rect::around({}, room).contains(to_screen(place));
  };
  while (square_metres_ < metres_by_level.back() && !std::ranges::all_of(shown, fits)) zoom(-1);
}

}  // namespace mythtrail::screens
