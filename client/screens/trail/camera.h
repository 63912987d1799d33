#pragma once

#include <span>

#include "client/paint/geometry.h"
#include "game/geo/point.h"

namespace mythtrail::screens {

// Which part of the Earth the map shows. Places on the screen count from the middle of the view.
class Camera {
 public:
  // The side of a square of the grid, in points. At every zoom it is a round number of metres.
  static constexpr double square = 128;

  [[nodiscard]] paint::Point to_screen(geo::Point place) const;
  [[nodiscard]] geo::Point to_earth(paint::Point at) const;
  [[nodiscard]] int square_metres() const;
  [[nodiscard]] double points_in(double metres) const { return metres * square / square_metres(); }
  // The middle of the view, in points right and down from a fixed corner of the unturned grid.
  [[nodiscard]] paint::Point on_grid() const;
  // The bearing that points up.
  [[nodiscard]] double up() const { return up_; }

  // Moves the map along with a finger.
  void pan(paint::Point step);
  // Above 0 is closer.
  void zoom(int steps);
  void turn(double bearing_up) { up_ = bearing_up; }
  void centre_on(geo::Point place);
  // Shows `player` and all of `places` within `room`. Those on the other side of the country are left out.
  void fit(geo::Point player, std::span<const geo::Point> places, paint::Size room);

 private:
  geo::Point anchor_;  // A whole degree near the view, so that the grid stays put.
  geo::Offset middle_;
  int level_ = 2;
  double up_ = 0;
};

// Turned clockwise around the origin.
inline paint::Point turned(paint::Point point, double degrees) {
  return paint::towards(point.bearing() + degrees, point.length());
}

}  // namespace mythtrail::screens
