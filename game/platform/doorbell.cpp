#include "game/platform/doorbell.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <array>

#include "base/result.h"

namespace mythtrail::platform {

Doorbell::Doorbell() : event_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  MT_CHECK(event_ >= 0);
}

Doorbell::~Doorbell() {
  close(event_);
}

void Doorbell::ring() const {
  eventfd_write(event_, 1);
}

void Doorbell::wait(int socket, std::chrono::milliseconds patience) const {
  std::array<pollfd, 2> watched{{{event_, POLLIN, 0}, {socket, POLLIN, 0}}};
  ::poll(watched.data(), watched.size(), static_cast<int>(patience.count()));
  eventfd_t rings = 0;
  eventfd_read(event_, &rings);
}

}  // namespace mythtrail::platform
