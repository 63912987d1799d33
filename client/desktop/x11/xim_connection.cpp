#include "client/desktop/x11/xim_connection.h"

#include <poll.h>

#include <utility>

#include "base/result.h"

// Last, for their macros.
#include <X11/XKBlib.h>
#include <X11/Xlib.h>

namespace mythtrail::desktop {
namespace {

// From the first layout that has a Latin letter or a function there, so that Ctrl+V works in any script.
KeySym keysym_of(XKeyEvent& key) {
  constexpr int layouts = 4;
  for (int layout = 0; layout < layouts; ++layout) {
    const KeySym keysym = XkbKeycodeToKeysym(key.display, key.keycode, layout, 0);
    if ((keysym != NoSymbol && keysym < 0x80) || keysym >> 8 == 0xFF) return keysym;
  }
  return NoSymbol;
}

std::string text_of(XIC context, XKeyEvent& press) {
  std::string text(64, '\0');
  for (;;) {
    Status status = 0;
    text.resize(
        Xutf8LookupString(context, &press, text.data(), static_cast<int>(text.size()), nullptr, &status));
    if (status != XBufferOverflow) return text;
  }
}

Keystroke stroke_of(XIC context, XKeyEvent& key) {
  return {.keysym = keysym_of(key),
          .down = key.type == KeyPress,
          .shift = (key.state & ShiftMask) != 0,
          .control = (key.state & ControlMask) != 0,
          .text = key.type == KeyPress ? text_of(context, key) : ""};
}

}  // namespace

XimConnection::XimConnection(unsigned long window) : display_(XOpenDisplay(nullptr)), window_(window) {
  MT_CHECK(display_ != nullptr);  // The window is on it.
  XkbSetDetectableAutoRepeat(display_, True, nullptr);
  XSelectInput(display_, window_, KeyPressMask | KeyReleaseMask | FocusChangeMask);
  XRegisterIMInstantiateCallback(display_, nullptr, nullptr, nullptr, on_started, self());
}

XimConnection::~XimConnection() {
  notice_its_end();
  XUnregisterIMInstantiateCallback(display_, nullptr, nullptr, nullptr, on_started, self());
  if (context_ != nullptr) XDestroyIC(context_);
  if (method_ != nullptr) XCloseIM(method_);
  XCloseDisplay(display_);
}

void XimConnection::wait(std::chrono::milliseconds patience) const {
  pollfd socket{.fd = XConnectionNumber(display_), .events = POLLIN};
  if (XPending(display_) == 0) poll(&socket, 1, static_cast<int>(patience.count()));
}

std::vector<Keystroke> XimConnection::take(bool typing) {
  std::vector<Keystroke> strokes;
  notice_its_end();
  offer_keyboard(typing && focused_);
  for (XEvent event; XPending(display_) > 0;) {
    XNextEvent(display_, &event);
    if (event.type == FocusIn || event.type == FocusOut) focused_ = event.type == FocusIn;
    const bool is_key = event.type == KeyPress || event.type == KeyRelease;
    if ((typing || !is_key) && XFilterEvent(&event, None) != False) continue;
    if (!is_key || !running()) continue;
    strokes.push_back(stroke_of(context_, event.xkey));
    // A press that has been to the method and back may come after its own release.
    if (typing && event.type == KeyPress) strokes.push_back({.keysym = strokes.back().keysym, .down = false});
  }
  return strokes;
}

void XimConnection::on_started(Display* /*display*/, XPointer self, XPointer /*unused*/) {
  reinterpret_cast<XimConnection*>(self)->open();
}

// Xlib frees both itself.
void XimConnection::on_ended(XIM /*method*/, XPointer self, XPointer /*unused*/) {
  auto& connection = *reinterpret_cast<XimConnection*>(self);
  connection.method_ = nullptr;
  connection.context_ = nullptr;
}

// In this style the method shows the unfinished word in a window of its own.
void XimConnection::open() {
  if (method_ != nullptr) return;
  method_ = XOpenIM(display_, nullptr, nullptr, nullptr);
  if (method_ == nullptr) return;
  XIMCallback ended{self(), on_ended};
  XSetIMValues(method_, XNDestroyCallback, &ended, nullptr);
  context_ = XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow, window_,
                       XNFocusWindow, window_, nullptr);
  offered_ = false;
}

// Ahead of the keys in the queue, which would be sent to a method that cannot answer.
void XimConnection::notice_its_end() {
  for (XEvent event; XCheckTypedEvent(display_, DestroyNotify, &event) != False;) XFilterEvent(&event, None);
}

void XimConnection::offer_keyboard(bool offered) {
  if (!running() || std::exchange(offered_, offered) == offered) return;
  offered ? XSetICFocus(context_) : XUnsetICFocus(context_);
}

}  // namespace mythtrail::desktop
