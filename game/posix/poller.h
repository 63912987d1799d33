#pragma once

#include <chrono>

namespace mythtrail::posix {

// Lets one thread wait for its sockets and for other threads at once.
class Poller {
 public:
  Poller();
  ~Poller();
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;

  // Until the socket is closed.
  void watch(int socket) const;
  // From any thread. It ends the present wait, or the next.
  void wake() const;
  // Until it is woken, or a socket can be read.
  void wait(std::chrono::milliseconds patience) const;

 private:
  int watched_;
  int wakes_;
};

}  // namespace mythtrail::posix
