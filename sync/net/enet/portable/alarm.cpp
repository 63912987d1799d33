#include "sync/net/enet/alarm.h"

namespace mythtrail::sync {

Alarm::Alarm(int socket) : descriptor_(socket) {}

Alarm::~Alarm() = default;

void Alarm::set(Time time) {
  time_ = time;
}

}  // namespace mythtrail::sync
