#include "sync/net/stream/share_gauge.h"

#include <cmath>
#include <utility>

namespace mythtrail::sync::stream {
namespace {

// One drain says little, since the others come and go too.
constexpr double weight_of_a_drain = 0.3;
constexpr double weight_of_the_first = 0.7;

}  // namespace

void ShareGauge::begin_drain(const Feedback& feedback, const LinkModel& link) {
  const Duration wait = feedback.smoothed_round_trip - link.shortest_round_trip();
  if (wait >= 2 * link.least_telling_wait()) drain_ = {link.bandwidth(), wait, wait, feedback.delivered + 1};
}

void ShareGauge::take(const Feedback& feedback, const LinkModel& link, bool is_draining) {
  if (!drain_) return;
  drain_->wait_after = std::min(drain_->wait_after, feedback.round_trip - link.shortest_round_trip());
  if (is_draining) {
    drain_->over_at = feedback.delivered + 1;
  } else if (feedback.delivered_at_send >= drain_->over_at) {
    learn_from(*std::exchange(drain_, std::nullopt));
  }
}

void ShareGauge::learn_from(const Drain& drain) {
  if (drain.bandwidth == Rate()) return;
  const double share = 1 - std::chrono::duration<double>(drain.wait_after) / drain.wait_before;
  const double measured = share / drain.bandwidth.bytes_per_second;
  share_per_rate_ = std::lerp(share_per_rate_.value_or(0), measured,
                              share_per_rate_ ? weight_of_a_drain : weight_of_the_first);
}

bool ShareGauge::is_more_than_half(Rate bandwidth) const {
  return bandwidth.bytes_per_second * share_per_rate_.value_or(0) > 0.5;
}

}  // namespace mythtrail::sync::stream
