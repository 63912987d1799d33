// Keeps a replica from fetching one log or blob from several peers at once.
#pragma once

#include <map>

#include "sync/protocol/terms.h"

namespace mythtrail::sync {

// A reservation lapses, so a peer that announces and then withholds delays things only for a moment.
class Reservations {
 public:
  // Whoever fetches. Only its address matters.
  using Holder = const void*;

  void reserve(ByteView name, Holder holder, Instant now);
  [[nodiscard]] bool is_held(ByteView name, Instant now) const;

  // Something new of `name` came. The holder's other reservations are queued behind it, which extends them
  // only so far.
  void renew(ByteView name, Holder holder, Instant now);

  void release(ByteView name, Holder holder);
  // For a holder that has released all.
  void forget(Holder holder) { last_arrivals_.erase(holder); }

 private:
  struct Reservation {
    Holder holder = nullptr;
    Instant renewed;
  };

  std::map<Bytes, Reservation, std::less<>> reservations_;
  std::map<Holder, Instant> last_arrivals_;
};

}  // namespace mythtrail::sync
