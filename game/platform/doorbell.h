// Lets one thread wait for its socket and for other threads at once.
#pragma once

#include <chrono>

namespace mythtrail::platform {

class Doorbell {
 public:
  Doorbell();
  ~Doorbell();
  Doorbell(const Doorbell&) = delete;
  Doorbell& operator=(const Doorbell&) = delete;

  // From any thread. It ends the present wait, or the next.
  void ring() const;
  // Until it rings, or `socket` can be read. A negative socket is none.
  void wait(int socket, std::chrono::milliseconds patience) const;

 private:
  int event_;
};

}  // namespace mythtrail::platform
