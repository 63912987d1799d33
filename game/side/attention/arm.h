#pragma once

#include <array>
#include <optional>
#include <span>

#include "game/side/attention/game.h"
#include "game/side/crowd/movement.h"

namespace mythtrail::attention {

// Tells when a player in the middle of the picture raises one arm. Lowering it, raising both and standing up
// are no answer.
class ArmWatcher {
 public:
  // Takes each frame's mirrored strokes, and its time in seconds.
  std::optional<Side> see(std::span<const crowd::Stroke> strokes, double at);

 private:
  std::array<double, 2> risen_{};  // By side, in heights of the picture.
  double last_at_ = 0;
  double blind_until_ = 0;
};

}  // namespace mythtrail::attention
