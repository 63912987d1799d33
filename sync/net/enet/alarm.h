#pragma once

#include <chrono>
#include <optional>

namespace mythtrail::sync {

// Wakes a caller who waits for a socket in a loop of their own, when it is time to send. A system without
// such a timer has only the socket, and there the acknowledgements wake a sender.
class Alarm {
 public:
  using Time = std::optional<std::chrono::steady_clock::time_point>;

  explicit Alarm(int socket);
  ~Alarm();
  Alarm(const Alarm&) = delete;
  Alarm& operator=(const Alarm&) = delete;

  void set(Time time);
  // Readable while the socket is, and from that time on.
  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
  int timer_ = -1;
  Time time_;
};

}  // namespace mythtrail::sync
