#pragma once

#include "client/screens/common/look.h"
#include "game/device/sharing.h"

namespace mythtrail::screens {

// One player's results, a game at a time, on a parchment of its own. The games are "game-NAME".
class ProgressPanel {
 public:
  explicit ProgressPanel(Features features) : features_(features) {}

  // `otherwise` stands there if there are no games.
  void draw(ui::Frame& frame, Rect area, const std::vector<device::GameProgress>& games,
            const std::string& otherwise);

 private:
  Features features_;
  std::string chosen_;
};

}  // namespace mythtrail::screens
