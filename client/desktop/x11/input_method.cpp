#include "client/desktop/x11/input_method.h"

#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "client/desktop/x11/xim_connection.h"

// Last, for its macros.
#include <X11/Xlib.h>

namespace mythtrail::desktop {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds longest_silence(2);

XErrorHandler usual_error_handler = nullptr;

// A message may be on its way to a method's window as that goes away, and Xlib would end the program.
int forgive_lost_windows(Display* display, XErrorEvent* error) {
  return error->error_code == BadWindow ? 0 : usual_error_handler(display, error);
}

}  // namespace

// It has a thread, so that a method that hangs or dies in the middle of an answer stops only that.
class InputMethod::Reader {
 public:
  void run(unsigned long window) {
    {
      XimConnection connection(window);
      while (read(connection)) connection.wait(std::chrono::milliseconds(20));
    }
    const std::scoped_lock lock(mutex_);
    ended_ = true;
    has_ended_.notify_one();
  }

  // Leaves a thread that is stuck behind.
  void stop() {
    std::unique_lock lock(mutex_);
    stopping_ = true;
    has_ended_.wait_for(lock, longest_silence, [this] { return ended_ || given_up_; });
  }

  std::optional<std::vector<Keystroke>> take(bool typing) {
    const std::scoped_lock lock(mutex_);
    typing_ = typing;
    if (busy_since_ && Clock::now() - *busy_since_ > longest_silence) given_up_ = true;
    if (strokes_.empty() && (!running_ || given_up_)) return std::nullopt;
    return std::exchange(strokes_, {});
  }

 private:
  // Returns whether to go on.
  bool read(XimConnection& connection) {
    std::unique_lock lock(mutex_);
    const bool typing = typing_;
    running_ = connection.running();
    busy_since_ = Clock::now();
    lock.unlock();
    const std::vector<Keystroke> strokes = connection.take(typing);
    lock.lock();
    running_ = connection.running();
    busy_since_.reset();
    // Once it was given up, SFML has delivered these keys.
    if (!std::exchange(given_up_, false)) strokes_.insert(strokes_.end(), strokes.begin(), strokes.end());
    return !stopping_;
  }

  std::mutex mutex_;
  std::condition_variable has_ended_;
  std::vector<Keystroke> strokes_;
  std::optional<Clock::time_point> busy_since_;
  bool typing_ = false;
  bool running_ = false;
  bool given_up_ = false;
  bool stopping_ = false;
  bool ended_ = false;
};

InputMethod::InputMethod(unsigned long window) {
  if (std::getenv("XMODIFIERS") == nullptr) return;
  XSetLocaleModifiers("");
  if (usual_error_handler == nullptr) usual_error_handler = XSetErrorHandler(forgive_lost_windows);
  reader_ = std::make_shared<Reader>();
  std::thread(&Reader::run, reader_, window).detach();
}

InputMethod::~InputMethod() {
  if (reader_) reader_->stop();
}

std::optional<std::vector<Keystroke>> InputMethod::take(bool typing) {
  return reader_ ? reader_->take(typing) : std::nullopt;
}

}  // namespace mythtrail::desktop
