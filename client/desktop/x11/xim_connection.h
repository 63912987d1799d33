#pragma once

#include <chrono>

#include "client/desktop/x11/input_method.h"

struct _XDisplay;  // NOLINT: Xlib's own names.
struct _XIM;       // NOLINT
struct _XIC;       // NOLINT

namespace mythtrail::desktop {

// Reads a window's keys through the input method, whenever one is running. Any call but running() may wait
// for the method's answer, and Xlib waits for ever if that never comes.
class XimConnection {
 public:
  explicit XimConnection(unsigned long window);
  XimConnection(const XimConnection&) = delete;
  XimConnection& operator=(const XimConnection&) = delete;
  ~XimConnection();

  [[nodiscard]] bool running() const { return context_ != nullptr; }
  // Until there may be something to take.
  void wait(std::chrono::milliseconds patience) const;
  // The keys so far, and none while no method is running. Only while `typing` does the method get them.
  std::vector<Keystroke> take(bool typing);

 private:
  static void on_started(_XDisplay* display, char* self, char* unused);
  static void on_ended(_XIM* method, char* self, char* unused);
  char* self() { return reinterpret_cast<char*>(this); }
  void open();
  void notice_its_end();
  void offer_keyboard(bool offered);

  _XDisplay* display_;
  unsigned long window_;
  _XIM* method_ = nullptr;
  _XIC* context_ = nullptr;
  bool focused_ = true;
  bool offered_ = false;
};

}  // namespace mythtrail::desktop
