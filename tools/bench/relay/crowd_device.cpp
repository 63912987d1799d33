#include "tools/bench/relay/crowd_device.h"

namespace mythtrail::bench {

Bytes stamped_payload(CrowdClock::duration due) {
  constexpr std::size_t stamped_bytes = 100;
  Bytes payload = sync::big_endian(due.count()).copy();
  payload.resize(stamped_bytes);
  return payload;
}

CrowdClock::duration stamp_in(ByteView payload) {
  return CrowdClock::duration(
      sync::from_big_endian(*sync::Number::from(payload.substr(0, sync::Number::size))));
}

}  // namespace mythtrail::bench
