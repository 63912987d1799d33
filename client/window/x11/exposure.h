// SFML does not tell when a window is uncovered and must be drawn again, so this asks the X server. It has a
// folder of its own, because Xlib's macros would clash with SFML's names in one translation unit.
#pragma once

struct _XDisplay;  // NOLINT: Xlib's own name.

namespace mythtrail::window {

class Exposure {
 public:
  explicit Exposure(unsigned long window);
  Exposure(const Exposure&) = delete;
  Exposure& operator=(const Exposure&) = delete;
  ~Exposure();

  // Whether it was uncovered since the last call.
  bool happened();

 private:
  _XDisplay* display_;
};

}  // namespace mythtrail::window
