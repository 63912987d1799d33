#include "sync/net/enet/alarm.h"

namespace mythtrail::sync {

Alarm::Alarm(int socket) : socket_(socket), descriptor_(socket) {}

Alarm::~Alarm() = default;

void Alarm::set(Time /*time*/, Socket /*socket*/) {}

}  // namespace mythtrail::sync
