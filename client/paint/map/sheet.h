// A map at one zoom, as an endless sheet with north up and the map's middle at (0, 0).
#pragma once

#include "client/paint/geometry.h"
#include "game/rules/map/feature.h"

namespace mythtrail::paint {

class Sheet {
 public:
  Sheet(const map::Box& bounds, double zoom)
      : bounds_(bounds),
        origin_(bounds.centre()),
        zoom_(zoom),
        points_per_unit_(std::exp2(zoom - map::finest_zoom)),
        points_per_metre_(points_per_unit_ / map::metres_per_unit(origin_)) {}

  [[nodiscard]] double zoom() const { return zoom_; }
  [[nodiscard]] double points_in(double metres) const { return metres * points_per_metre_; }
  [[nodiscard]] Point point_of(map::Spot spot) const {
    return point_of(map::Projected{1.0 * spot.x, 1.0 * spot.y});
  }
  [[nodiscard]] Point point_of(map::Projected spot) const {
    return Point{spot.x - origin_.x, spot.y - origin_.y} * points_per_unit_;
  }
  [[nodiscard]] Rect bounds() const {
    const Point low = point_of(bounds_.low);
    const Point high = point_of(bounds_.high);
    return {low.x, low.y, high.x - low.x, high.y - low.y};
  }
  // All that could leave a mark in `area`.
  [[nodiscard]] map::Box box_around(Rect area) const {
    area = area.inset(-std::max(24.0, points_in(12)));
    const auto units = [&](double points, std::int32_t from) {
      return static_cast<std::int32_t>(
          std::clamp(from + points / points_per_unit_, 0.0, 1.0 * map::world_units));
    };
    return {{units(area.x, origin_.x), units(area.y, origin_.y)},
            {units(area.right(), origin_.x), units(area.bottom(), origin_.y)}};
  }

 private:
  map::Box bounds_;
  map::Spot origin_;
  double zoom_;
  double points_per_unit_;
  double points_per_metre_;
};

}  // namespace mythtrail::paint
