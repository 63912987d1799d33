// Tells whether a sender has more than half of a link that it shares.
//
// Senders have the same shares of a link as of its queue. BBR takes its own bytes out of that queue every few
// rounds, and the part of the waiting time that goes with them is its share.
#pragma once

#include "sync/net/stream/link_model.h"

namespace mythtrail::sync::stream {

class ShareGauge {
 public:
  void begin_drain(const Feedback& feedback, const LinkModel& link);
  void take(const Feedback& feedback, const LinkModel& link, bool is_draining);
  [[nodiscard]] bool has_reading() const { return share_per_rate_.has_value(); }
  [[nodiscard]] bool is_more_than_half(Rate bandwidth) const;

 private:
  struct Drain {
    Rate bandwidth;
    Duration wait_before{};
    Duration wait_after{};
    std::uint64_t over_at = 0;  // Bytes delivered, when all that was sent during it has arrived.
  };

  void learn_from(const Drain& drain);

  std::optional<Drain> drain_;
  std::optional<double> share_per_rate_;  // One over the rate of the whole link.
};

}  // namespace mythtrail::sync::stream
