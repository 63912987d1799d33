// The window that CUBIC (RFC 9438) would allow: it falls at a loss, and recovers along a cubic curve.
#pragma once

#include "sync/net/stream/flight.h"

namespace mythtrail::sync::stream {

class Cubic {
 public:
  explicit Cubic(std::size_t segment_bytes) : segment_bytes_(static_cast<double>(segment_bytes)) {}

  // `window` is what the sender has been keeping to.
  void take(const Feedback& feedback, bool round_began, std::size_t window);
  // Empty while nothing has been lost.
  [[nodiscard]] std::optional<std::uint64_t> window(Instant now) const;

 private:
  struct Fall {
    Instant at;
    double from_segments = 0;
    int rounds_since = 0;
  };

  double segment_bytes_;
  std::optional<Fall> fall_;
};

}  // namespace mythtrail::sync::stream
