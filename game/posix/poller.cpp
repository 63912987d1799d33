#include "game/posix/poller.h"

#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/result.h"

namespace mythtrail::posix {

Poller::Poller() : watched_(epoll_create1(EPOLL_CLOEXEC)), wakes_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  MT_CHECK(watched_ >= 0 && wakes_ >= 0);
  watch(wakes_);
}

Poller::~Poller() {
  close(wakes_);
  close(watched_);
}

void Poller::watch(int socket) const {
  epoll_event readable{.events = EPOLLIN, .data = {.fd = socket}};
  epoll_ctl(watched_, EPOLL_CTL_ADD, socket, &readable);
}

void Poller::wake() const {
  eventfd_write(wakes_, 1);
}

void Poller::wait(std::chrono::milliseconds patience) const {
  epoll_event ready{};
  if (epoll_wait(watched_, &ready, 1, static_cast<int>(patience.count())) != 1 || ready.data.fd != wakes_)
    return;
  eventfd_t wakes = 0;
  eventfd_read(wakes_, &wakes);
}

}  // namespace mythtrail::posix
