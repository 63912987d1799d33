// The one thing to do next in a geogame.
#pragma once

#include "client/screens/common/page.h"

namespace mythtrail::screens {

struct Guide {
  // A number, an arrow or cards. It stands below the words or, where a phone lacks the height, beside them.
  struct Figure {
    paint::Size size;
    AreaContent draw;
  };

  std::string title;
  std::string line;
  Figure figure;
  ui::Buttons actions;  // On one line.
  std::string mark;     // For scripts to wait for.
};

// What draw_guide() needs within `width`.
[[nodiscard]] double guide_height(ui::Frame& frame, const Guide& guide, double width);
// In a well of a navy panel.
void draw_guide(ui::Frame& frame, Rect area, const Guide& guide);

}  // namespace mythtrail::screens
