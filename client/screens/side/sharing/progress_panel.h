#pragma once

#include "client/screens/common/look.h"
#include "game/device/scores/sharing.h"

namespace mythtrail::screens {

// One player's results on a parchment of its own: a game at a time or, on a phone, one below the other. The
// games are "game-NAME".
class ProgressPanel {
 public:
  explicit ProgressPanel(Features features) : features_(features) {}

  // `otherwise` stands there if there are no games.
  void draw(ui::Frame& frame, Rect area, const std::vector<device::GameProgress>& games,
            const std::string& otherwise);

 private:
  void draw_chosen(ui::Frame& frame, Rect area, const std::vector<device::GameProgress>& games);
  void draw_all(ui::Frame& frame, Rect area, const std::vector<device::GameProgress>& games);

  Features features_;
  std::string chosen_;
  ui::Scroll scroll_;
};

}  // namespace mythtrail::screens
