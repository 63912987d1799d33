#include "client/window/x11/exposure.h"

#include "base/result.h"

// Last, for its macros.
#include <X11/Xlib.h>

namespace mythtrail::window {

Exposure::Exposure(unsigned long window) : display_(XOpenDisplay(nullptr)) {
  MT_CHECK(display_ != nullptr);  // The window is on it.
  XSelectInput(display_, window, ExposureMask);
  XSync(display_, False);
}

Exposure::~Exposure() {
  XCloseDisplay(display_);
}

bool Exposure::happened() {
  bool exposed = false;
  for (XEvent event; XCheckMaskEvent(display_, ExposureMask, &event) != False;) exposed = true;
  return exposed;
}

}  // namespace mythtrail::window
