#pragma once

#include "client/atlas/map_layer.h"
#include "client/screens/common/app.h"
#include "client/screens/common/map/camera.h"
#include "client/screens/common/map/map_model.h"

namespace mythtrail::screens {

// What the markers stand on: the quest's map, else the invented town for one who plays at home, else a grid.
// A map that cannot be shown never stops the quest.
class Ground {
 public:
  Ground(App& app, const MapModel& model) : app_(app), model_(model) {}

  // Opens the map of the run or, without one, of the nearest quest on offer.
  void refresh();
  // For where no quest's map is in sight. `spare` has passed its check.
  void fall_back_on(map::Map spare) {
    spare_ = std::make_unique<atlas::MapLayer>(std::move(spare), app_.stage.jobs());
  }
  // Fills the frame. `middle` is where the middle of the view lies, and `camera` is on its way to `aim`.
  void draw(ui::Frame& frame, const Camera& camera, const Camera& aim, paint::Point middle);
  // The credit of the map last drawn, or why there is no map, at the bottom edge.
  void draw_note(ui::Frame& frame) const;
  // How much of the safe area's bottom that takes.
  [[nodiscard]] double note_height(ui::Frame& frame) const;

 private:
  void give_up(const Error& why);

  App& app_;
  const MapModel& model_;
  std::string opened_;  // Names the file that `quest_map_` or `fault_` is of.
  std::unique_ptr<atlas::MapLayer> quest_map_;
  std::optional<Error> fault_;
  std::unique_ptr<atlas::MapLayer> spare_;
  std::unique_ptr<atlas::MapLayer> town_;
  std::string town_language_;
  std::string note_;
};

}  // namespace mythtrail::screens
