#include "sync/net/stream/link_model.h"

namespace mythtrail::sync::stream {
namespace {

constexpr std::chrono::seconds life_of_a_round_trip{10};
constexpr std::chrono::milliseconds longest_burst{100};

}  // namespace

void LinkModel::take(const Feedback& feedback, std::size_t window) {
  round_began_ = feedback.delivered_at_send >= round_ends_at_;
  if (round_began_) {
    ++round_;
    round_ends_at_ = feedback.delivered;
  }
  if (!feedback.sender_was_idle || feedback.rate > bandwidth()) bandwidth_.take(feedback.rate, round_);
  best_bandwidth_ = std::max(best_bandwidth_, feedback.rate);
  measure_bursts(feedback, window);

  round_trip_expired_ = round_trip_seen_ && feedback.now - *round_trip_seen_ > life_of_a_round_trip;
  if (!round_trip_seen_ || round_trip_expired_ || feedback.round_trip < shortest_round_trip_) {
    shortest_round_trip_ = feedback.round_trip;
    round_trip_seen_ = feedback.now;
  }
}

// A burst lasts for as long as more is acknowledged than the bandwidth explains.
void LinkModel::measure_bursts(const Feedback& feedback, std::size_t window) {
  std::uint64_t explained = arrived_in_burst_ == 0 ? 0 : bandwidth().bytes_in(feedback.now - burst_began_);
  if (arrived_in_burst_ <= explained) {
    burst_began_ = feedback.now;
    arrived_in_burst_ = explained = 0;
  }
  arrived_in_burst_ += feedback.arrived_bytes;
  burst_bytes_.take(std::min<std::uint64_t>(arrived_in_burst_ - explained, window), round_);
}

std::uint64_t LinkModel::burst_bytes() const {
  return std::min(burst_bytes_.value(), bandwidth().bytes_in(longest_burst));
}

}  // namespace mythtrail::sync::stream
