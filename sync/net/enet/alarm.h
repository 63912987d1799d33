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

  enum class Socket : std::uint8_t { heard, ignored };

  void set(Time time, Socket socket);
  // Readable from that time on, and while a socket that is heard is.
  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  int socket_;
  int descriptor_;
  int timer_ = -1;
  Time time_;
  Socket hearing_ = Socket::heard;
};

}  // namespace mythtrail::sync
