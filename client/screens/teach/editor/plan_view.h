// The draft on the map.
#pragma once

#include "client/screens/teach/editor/editor_context.h"

namespace mythtrail::screens::editor {

class PlanView {
 public:
  explicit PlanView(EditorContext& context) : context_(context) {}

  // The ground fills the frame, and `clear` is the part that no panel covers. Stations can be placed and
  // dragged, and so can the radius, the target and the spots of the selected one.
  void draw_for_editing(ui::Frame& frame, Rect clear);
  // Only what is open or done in `run`.
  void draw_run(ui::Frame& frame, Rect clear, const device::RunState& run,
                const std::function<void(const device::StationState&)>& on_tap);

 private:
  // What is being dragged. The draft changes when it is dropped.
  struct Held {
    std::size_t station = 0;
    std::size_t place = 0;  // See draft::places_of.
    Point moved;
  };

  void draw_ground(ui::Frame& frame, Rect clear, ui::Target ground);
  void aim();
  void draw_ways(ui::Frame& frame);
  void draw_names(ui::Frame& frame, const std::vector<std::size_t>& stations);
  void draw_station(ui::Frame& frame, std::size_t station);
  void draw_belongings(ui::Frame& frame, std::size_t station);
  void draw_radius_handle(ui::Frame& frame, std::size_t station);
  void draw_controls(ui::Frame& frame);
  void add_handle(ui::Frame& frame, std::string id, Rect area, std::size_t station, std::size_t place);
  void move(const Held& held, bool by_key);

  [[nodiscard]] Point on_screen(std::size_t station, std::size_t place = 0) const;
  [[nodiscard]] geo::Point on_earth(Point at) const { return context_.camera.to_earth(at - clear_.centre()); }

  EditorContext& context_;
  Rect clear_;
  std::optional<Held> held_;
  std::optional<double> held_radius_;
  std::string revealed_;  // The handle that has been brought into view since it got the focus or last moved.
  double wheel_ = 0;
};

}  // namespace mythtrail::screens::editor
