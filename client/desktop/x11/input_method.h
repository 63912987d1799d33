// The input method that XMODIFIERS names, such as IBus or Fcitx, for Chinese, Japanese and Korean.
//
// SFML 2.5 cannot serve one. It takes only its window's events from the queue, and so never the method's
// answers; it reports a key before the method has had it; and it keeps one letter of a finished word. So the
// keyboard is read a second time here, on a connection of its own.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mythtrail::desktop {

// A key that the input method has let pass, or a text that it has finished.
struct Keystroke {
  unsigned long keysym = 0;  // As X11/keysym.h has them, without Shift. 0 for a text alone.
  bool down = true;
  bool shift = false;
  bool control = false;
  std::string text;
};

class InputMethod {
 public:
  // Make it after the window: SFML must have opened Xlib's built-in method, which knows dead keys and cannot
  // go away.
  explicit InputMethod(unsigned long window);
  InputMethod(const InputMethod&) = delete;
  InputMethod& operator=(const InputMethod&) = delete;
  ~InputMethod();

  // All that has come from the keyboard since the last call. Only while `typing` may the method keep keys for
  // itself. It never waits. While no method runs, or it does not answer, there is no value, and SFML's own
  // key events count.
  std::optional<std::vector<Keystroke>> take(bool typing);

 private:
  class Reader;
  std::shared_ptr<Reader> reader_;  // Null if XMODIFIERS is not set.
};

}  // namespace mythtrail::desktop
