#pragma once

#include <cmath>

#include "client/ui/scene.h"

namespace mythtrail::screens {

// Follows two fingers on a map, and tells a twist from the little turn of fingers that only mean to zoom.
class PinchGesture {
 public:
  // Takes their next step, and returns whether it is to turn the map.
  [[nodiscard]] bool twists(const ui::Pinch& fingers, ui::Seconds now) {
    if (now >= ends_at_) turned_ = 0;
    ends_at_ = now + rest;
    if (std::abs(turned_) >= least_twist) return true;
    turned_ += fingers.turn;
    return false;
  }

  // When it is over, unless the fingers move again.
  [[nodiscard]] ui::Seconds ends_at() const { return ends_at_; }

 private:
  static constexpr double least_twist = 12;  // Degrees.
  static constexpr ui::Seconds rest = 0.3;

  double turned_ = 0;
  ui::Seconds ends_at_ = 0;
};

}  // namespace mythtrail::screens
