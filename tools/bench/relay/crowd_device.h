// One device of `mythtrail-bench relay`, as the thread that drives it sees it.
#pragma once

#include <chrono>
#include <vector>

#include "sync/crypto/identity.h"
#include "sync/replica.h"
#include "sync/space/roster.h"

namespace mythtrail::bench {

using CrowdClock = std::chrono::steady_clock;

// A change of this kind has 100 bytes. They say how long after the start of its round it was due.
inline constexpr sync::Kind stamped_kind{1};
Bytes stamped_payload(CrowdClock::duration due);
CrowdClock::duration stamp_in(ByteView payload);

// What a device is made from. The joins are made beforehand, as over the network each would cost a run of
// Argon2.
struct Enrolment {
  const sync::Identity& player;
  const sync::Roster& roster;
  const sync::SigningKey& invite;
  sync::KnownRelay relay;
  bool by_websocket = false;
};

class CrowdDevice {
 public:
  virtual ~CrowdDevice() = default;

  // Readable when poll() is due.
  [[nodiscard]] virtual int socket() const = 0;
  virtual Result<> dial() = 0;
  // It shares its group with the relay, and neither has anything left to do.
  [[nodiscard]] virtual bool is_level() const = 0;

  // Before the clock runs: the stamps that write() will be given, in that order.
  virtual void prepare(const std::vector<CrowdClock::duration>& /*stamps*/) {}
  // It goes out with the next poll().
  virtual Result<> write(CrowdClock::duration stamp) = 0;
  // Receives and answers. Returns the stamps of the other members' changes that it has taken in.
  virtual Result<std::vector<CrowdClock::duration>> poll() = 0;
};

}  // namespace mythtrail::bench
