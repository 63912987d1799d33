#include "sync/net/enet/alarm.h"

#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include <utility>

#include "base/result.h"

namespace mythtrail::sync {

Alarm::Alarm(int socket)
    : socket_(socket),
      descriptor_(epoll_create1(EPOLL_CLOEXEC)),
      timer_(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC)) {
  for (const int watched : {socket, timer_}) {
    epoll_event readable{.events = EPOLLIN};
    MT_CHECK(epoll_ctl(descriptor_, EPOLL_CTL_ADD, watched, &readable) == 0);
  }
}

Alarm::~Alarm() {
  close(timer_);
  close(descriptor_);
}

void Alarm::set(Time time, Socket socket) {
  if (std::exchange(hearing_, socket) != socket) {
    epoll_event wanted{.events = socket == Socket::heard ? EPOLLIN : 0U};
    epoll_ctl(descriptor_, EPOLL_CTL_MOD, socket_, &wanted);
  }
  if (std::exchange(time_, time) == time) return;
  const std::chrono::nanoseconds since_boot =
      time ? time->time_since_epoch() : std::chrono::nanoseconds::zero();
  const itimerspec once{
      .it_value = {since_boot.count() / std::nano::den, since_boot.count() % std::nano::den}};
  timerfd_settime(timer_, TFD_TIMER_ABSTIME, &once, nullptr);
}

}  // namespace mythtrail::sync
