// What the window offers, and the size class that follows from it.
#pragma once

#include "client/paint/geometry.h"

namespace mythtrail::ui {

struct Insets {
  double top = 0;
  double right = 0;
  double bottom = 0;
  double left = 0;
};

struct Viewport {
  int width = 1280;  // Pixels.
  int height = 720;
  double density = 1;   // Pixels to the CSS pixel, in which the next two are given.
  Insets notches;       // What the device's corners, camera and bars take.
  double keyboard = 0;  // How much of the bottom the soft keyboard covers. `height` stays as it is.
};

// A viewport in points.
struct Metrics {
  paint::Size size{1280, 720};
  double scale = 1;  // Pixels to the point.
  bool compact = false;
  // Clear of the notches and, as far as that leaves enough to lay a screen out in, of the keyboard.
  paint::Rect safe{0, 0, size.w, size.h};
  double keyboard_top = size.h;
};

// Compact if it `may_be_compact` and the short side is under 500 CSS pixels.
Metrics metrics_of(const Viewport& viewport, bool may_be_compact);

}  // namespace mythtrail::ui
