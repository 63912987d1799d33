#pragma once

#include "client/screens/common/look.h"
#include "client/screens/common/map/ground.h"
#include "client/screens/side/geogame/screens.h"

namespace mythtrail::screens {

// The trail's ground and camera under a geogame, with north up. Away from any quest's map, it shows one from
// the Workshop's shelf that covers the field.
class FieldView {
 public:
  explicit FieldView(App& app, GroundPainter painter = {})
      : app_(app), model_(app.device), ground_(app, model_), painter_(std::move(painter)) {}

  void refresh();
  // Draws the ground, which can be dragged and zoomed. At first, and on "centre", `places` fill `clear`.
  void draw(ui::Frame& frame, Rect clear, std::span<const geo::Point> places);
  // The zoom buttons and the scale, in the bottom left corner of `area`.
  void draw_controls(ui::Frame& frame, Rect area);

  [[nodiscard]] const MapModel& model() const { return model_; }
  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] Point on_screen(geo::Point place) const { return clear_.centre() + camera_.to_screen(place); }
  [[nodiscard]] geo::Point on_earth(Point at) const { return camera_.to_earth(at - clear_.centre()); }

 private:
  void fit(std::span<const geo::Point> places);
  void look_on_shelf(geo::Point place);

  App& app_;
  MapModel model_;
  Ground ground_;
  GroundPainter painter_;
  Camera camera_;
  Rect clear_;  // Empty while a fit is due.
  double wheel_ = 0;
  std::optional<ui::Task> shelf_search_;
};

}  // namespace mythtrail::screens
