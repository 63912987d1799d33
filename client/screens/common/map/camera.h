#pragma once

#include <span>

#include "client/paint/geometry.h"
#include "game/rules/geo/point.h"

namespace mythtrail::screens {

// Which part of the Earth the map shows. Places on the screen count from the middle of the view.
class Camera {
 public:
  // The side of a square of the grid, in points. At every step of zoom() it is a round number of metres.
  static constexpr double square = 128;

  // The view at `share` of the way from one to the other.
  static Camera between(const Camera& from, const Camera& to, double share);

  [[nodiscard]] paint::Point to_screen(geo::Point place) const;
  [[nodiscard]] geo::Point to_earth(paint::Point at) const;
  [[nodiscard]] geo::Point middle() const { return middle_; }
  [[nodiscard]] double square_metres() const { return square_metres_; }
  [[nodiscard]] double points_in(double metres) const { return metres * square / square_metres_; }
  // The middle of the view, in points right and down from a corner of the unturned grid.
  [[nodiscard]] paint::Point on_grid() const { return on_grid_; }
  // The bearing that points up.
  [[nodiscard]] double up() const { return up_; }

  // Moves the map along with a finger.
  void pan(paint::Point step);
  // Above 0 is closer. What is at `about` stays there.
  void zoom(int steps, paint::Point about = {});
  // By any factor, between the closest step and the farthest.
  void magnify(double factor, paint::Point about);
  // Turns the map clockwise around `about`.
  void twist(double degrees, paint::Point about);
  void turn(double bearing_up) { up_ = bearing_up; }
  void centre_on(geo::Point place);
  // Shows `player` and all of `places` within `room`. Those on the other side of the country are left out.
  void fit(geo::Point player, std::span<const geo::Point> places, paint::Size room);

 private:
  void set_square_metres(double metres, paint::Point about);

  geo::Point middle_;
  paint::Point on_grid_;
  double square_metres_ = 30;
  double up_ = 0;
};

}  // namespace mythtrail::screens
