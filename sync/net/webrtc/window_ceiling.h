// How much may be on its way in one direction of an SCTP association. Slow start doubles until a whole window
// of packets is lost, and neither usrsctp nor a browser recovers well from that. Like BBR's bound, this one
// follows from the rate at which the link is seen to deliver.
#pragma once

#include <array>

#include "sync/limits.h"
#include "sync/protocol/terms.h"

namespace mythtrail::sync {

class WindowCeiling {
 public:
  static constexpr std::size_t least_bytes = 128 * limits::kib;

  void count_delivered(std::size_t bytes) { delivered_ += bytes; }
  // Call it once a turn. It rises to what the rate of the last round trip carries in one and a half of the
  // shortest, or, where others keep a queue, in a little more than `round_trip`. Otherwise it halves in two
  // round trips, so that no full window goes out at once after a pause.
  void advance(Instant now, std::chrono::milliseconds round_trip);

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct Mark {
    Instant time;
    std::uint64_t delivered = 0;
  };

  std::uint64_t delivered_ = 0;
  std::array<Mark, 4> marks_;  // Over the last round trip, oldest first.
  std::chrono::milliseconds shortest_round_trip_ = std::chrono::hours(1);
  std::size_t bytes_ = least_bytes;
};

}  // namespace mythtrail::sync
