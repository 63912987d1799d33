#pragma once

#include "client/ui/frame.h"

namespace mythtrail::screens {

// A finger that taps at a place, for hints and the tutorial. Its mark, "pointer", lies on that place.
class Pointer {
 public:
  void draw(ui::Frame& frame, paint::Point at);

 private:
  paint::Point at_;
  ui::Seconds since_ = 0;
};

}  // namespace mythtrail::screens
