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

  // Something new of `name` came.
  void renew(ByteView name, Holder holder, Instant now);
  // Something new came that `name` is queued behind. This extends it only so far.
  void extend(ByteView name, Holder holder, Instant now);

  void release(ByteView name, Holder holder);

 private:
  struct Reservation {
    Holder holder = nullptr;
    Instant renewed;
    Instant extended;
  };
  Reservation* held_by(ByteView name, Holder holder);

  std::map<Bytes, Reservation, std::less<>> reservations_;
};

}  // namespace mythtrail::sync
