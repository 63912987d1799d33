// What SFML cannot ask of the X server. It has a folder of its own, because Xlib's macros would clash with
// SFML's names in one translation unit.
#pragma once

struct _XDisplay;  // NOLINT: Xlib's own name.

namespace mythtrail::desktop {

class Desktop {
 public:
  explicit Desktop(unsigned long window);
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop();

  // Whether the window was uncovered since the last call, and must be drawn again.
  bool was_uncovered();
  // Asks the window manager, which fills the monitor that the window is on. SFML would open a new window on
  // the first monitor, and a projector is usually the second.
  void set_full_screen(bool full);

 private:
  _XDisplay* display_;
  unsigned long window_;
};

}  // namespace mythtrail::desktop
