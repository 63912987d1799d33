#include "client/desktop/x11/desktop.h"

#include "base/result.h"

// Last, for its macros.
#include <X11/Xlib.h>

namespace mythtrail::desktop {

Desktop::Desktop(unsigned long window) : display_(XOpenDisplay(nullptr)), window_(window) {
  MT_CHECK(display_ != nullptr);  // The window is on it.
  XSelectInput(display_, window, ExposureMask);
  XSync(display_, False);
}

Desktop::~Desktop() {
  XCloseDisplay(display_);
}

bool Desktop::was_uncovered() {
  bool exposed = false;
  for (XEvent event; XCheckMaskEvent(display_, ExposureMask, &event) != False;) exposed = true;
  return exposed;
}

void Desktop::set_full_screen(bool full) {
  constexpr long from_an_application = 1;
  XEvent event{};
  XClientMessageEvent& message = event.xclient;
  message.type = ClientMessage;
  message.window = window_;
  message.message_type = XInternAtom(display_, "_NET_WM_STATE", False);
  message.format = 32;
  message.data.l[0] = full ? 1 : 0;
  message.data.l[1] = static_cast<long>(XInternAtom(display_, "_NET_WM_STATE_FULLSCREEN", False));
  message.data.l[3] = from_an_application;
  XSendEvent(display_, DefaultRootWindow(display_), False, SubstructureRedirectMask | SubstructureNotifyMask,
             &event);
  XSync(display_, False);
}

}  // namespace mythtrail::desktop
