#pragma once

#include "client/screens/common/look.h"
#include "client/screens/common/map/ground.h"
#include "client/screens/common/map/pinch_gesture.h"
#include "client/screens/side/geogame/screens.h"

namespace mythtrail::screens {

// The trail's ground and camera under a geogame, at first with north up. Away from any quest's map, it shows
// one from the Workshop's shelf that covers the field.
class FieldView {
 public:
  explicit FieldView(App& app, GroundPainter painter = {})
      : app_(app), model_(app.device), ground_(app, model_), painter_(std::move(painter)) {}

  void refresh();
  // Where panels and buttons may stand: clear of the map's edge and of its credit.
  [[nodiscard]] Rect room(ui::Frame& frame) const;
  [[nodiscard]] static double control_side(const ui::Frame& frame) {
    return frame.pick(56, ui::least_target_side);
  }

  // Draws the ground, which can be dragged, zoomed and turned. At first, and on "centre", `places` fill
  // `open`, but for a row of buttons at its top and the controls at its left.
  void draw(ui::Frame& frame, Rect open, std::span<const geo::Point> places);
  // The zoom buttons and the scale, in the bottom left corner of `area`, and a compass while the map is
  // turned.
  void draw_controls(ui::Frame& frame, Rect area);

  [[nodiscard]] const MapModel& model() const { return model_; }
  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] Point on_screen(geo::Point place) const { return clear_.centre() + camera_.to_screen(place); }
  [[nodiscard]] geo::Point on_earth(Point at) const { return camera_.to_earth(at - clear_.centre()); }

 private:
  void pinch(const ui::Pinch& fingers);
  void fit(std::span<const geo::Point> places, bool in_whole_steps);
  void look_on_shelf(geo::Point place);

  App& app_;
  MapModel model_;
  Ground ground_;
  GroundPainter painter_;
  Camera camera_;
  Rect clear_;
  paint::Size fitted_to_;  // The frame's size. Empty while a fit is due.
  PinchGesture pinch_;
  double wheel_ = 0;
  std::optional<ui::Task> shelf_search_;
};

}  // namespace mythtrail::screens
