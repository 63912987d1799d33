#include "sync/net/stream/link_model.h"

namespace mythtrail::sync::stream {
namespace {

constexpr std::chrono::seconds life_of_a_round_trip{10};
constexpr std::chrono::milliseconds longest_burst{100};
constexpr std::size_t rounds_with_own_queue = 3;
// A TCP flow that has fallen at a loss takes about this long to fill the queue again.
constexpr std::uint64_t rounds_a_queue_is_remembered = 40;
constexpr std::uint64_t rounds_a_loss_is_remembered = 160;
constexpr double fading_of_loss = 0.875;

}  // namespace

void LinkModel::take(const Feedback& feedback, std::size_t window) {
  round_began_ = feedback.delivered_at_send >= round_ends_at_;
  if (round_began_) begin_round(feedback);
  shortest_in_round_ = std::min(shortest_in_round_, feedback.round_trip);
  arrived_bytes_ += static_cast<double>(feedback.arrived_bytes);
  lost_bytes_ += static_cast<double>(feedback.lost_bytes);
  if (feedback.lost_bytes > 0) overflows_until_ = round_ + rounds_a_loss_is_remembered;

  if (!feedback.sender_was_idle || feedback.rate > bandwidth()) bandwidth_.take(feedback.rate, round_);
  measure_bursts(feedback, window);

  round_trip_expired_ = round_trip_seen_ && feedback.now - *round_trip_seen_ > life_of_a_round_trip;
  if (!round_trip_seen_ || round_trip_expired_ || feedback.round_trip < shortest_round_trip_) {
    shortest_round_trip_ = feedback.round_trip;
    round_trip_seen_ = feedback.now;
  }
}

void LinkModel::begin_round(const Feedback& feedback) {
  ++round_;
  round_ends_at_ = feedback.delivered;
  rounds_with_queue_ <<= 1;
  rounds_with_queue_[0] =
      std::exchange(shortest_in_round_, Duration::max()) > shortest_round_trip_ + least_telling_wait();
  if (rounds_with_queue_.count() > rounds_with_own_queue)
    queue_stands_until_ = round_ + rounds_a_queue_is_remembered;
  arrived_bytes_ *= fading_of_loss;
  lost_bytes_ *= fading_of_loss;
}

// A burst lasts for as long as more is acknowledged than the bandwidth explains.
void LinkModel::measure_bursts(const Feedback& feedback, std::size_t window) {
  std::uint64_t explained = arrived_in_burst_ == 0 ? 0 : bandwidth().bytes_in(feedback.now - burst_began_);
  if (arrived_in_burst_ <= explained) {
    burst_began_ = feedback.now;
    arrived_in_burst_ = explained = 0;
  }
  arrived_in_burst_ += feedback.arrived_bytes;
  bursts_.take(std::min<std::uint64_t>(arrived_in_burst_ - explained, window), round_);
}

std::uint64_t LinkModel::largest_burst() const {
  return std::min(bursts_.largest(), bandwidth().bytes_in(longest_burst));
}

}  // namespace mythtrail::sync::stream
