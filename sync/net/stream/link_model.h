// What a sender knows of its link: how much it carries, how long it is, how unevenly it answers, and whether
// it is crowded.
#pragma once

#include <array>
#include <bitset>
#include <utility>

#include "sync/net/stream/flight.h"

namespace mythtrail::sync::stream {

// The largest value of each of the last ten rounds that had one.
template <typename Value>
class RecentRounds {
 public:
  void take(Value value, std::uint64_t round) {
    if (std::exchange(round_, round) != round) values_[at_ = (at_ + 1) % values_.size()] = value;
    values_[at_] = std::max(values_[at_], value);
  }
  [[nodiscard]] Value largest() const { return std::ranges::max(values_); }
  [[nodiscard]] Value median() const {
    auto sorted = values_;
    std::ranges::sort(sorted);
    return sorted[sorted.size() / 2];
  }

 private:
  std::array<Value, 10> values_{};
  std::size_t at_ = 0;
  std::uint64_t round_ = 0;
};

class LinkModel {
 public:
  explicit LinkModel(Duration round_trip) : shortest_round_trip_(round_trip) {}

  // `window` is the sender's.
  void take(const Feedback& feedback, std::size_t window);

  // A round lasts until what was sent at its start has arrived.
  [[nodiscard]] bool round_began() const { return round_began_; }
  // The shortest round trip had not been seen for so long that the latest has replaced it.
  [[nodiscard]] bool round_trip_expired() const { return round_trip_expired_; }
  void renew_round_trip(Instant now) { round_trip_seen_ = now; }

  [[nodiscard]] Rate bandwidth() const { return bandwidth_.largest(); }
  [[nodiscard]] Duration shortest_round_trip() const { return shortest_round_trip_; }
  // The bytes that fill the link and no queue.
  [[nodiscard]] std::uint64_t capacity() const { return bandwidth().bytes_in(shortest_round_trip_); }

  // How many more must be on their way because acknowledgements come in bursts: from Wi-Fi, and from a peer
  // that reads only between its commits or frames.
  [[nodiscard]] std::uint64_t largest_burst() const;
  [[nodiscard]] std::uint64_t usual_burst() const { return std::min(bursts_.median(), largest_burst()); }

  // A datagram that takes less than this beyond the shortest round trip may have met no queue.
  [[nodiscard]] Duration least_telling_wait() const {
    return shortest_round_trip_ / 16 + std::chrono::milliseconds(3);
  }
  // Lately a queue has stood for longer than this sender's own probing explains, and has overflowed.
  [[nodiscard]] bool is_crowded() const { return round_ < queue_stands_until_ && round_ < overflows_until_; }
  // The part of what was lately sent.
  [[nodiscard]] double loss() const { return lost_bytes_ / std::max(lost_bytes_ + arrived_bytes_, 1.0); }

 private:
  void begin_round(const Feedback& feedback);
  void measure_bursts(const Feedback& feedback, std::size_t window);

  std::uint64_t round_ = 0;
  std::uint64_t round_ends_at_ = 0;  // Bytes delivered.
  bool round_began_ = false;

  RecentRounds<Rate> bandwidth_;
  Duration shortest_round_trip_;
  std::optional<Instant> round_trip_seen_;
  bool round_trip_expired_ = false;

  RecentRounds<std::uint64_t> bursts_;
  Instant burst_began_;
  std::uint64_t arrived_in_burst_ = 0;

  Duration shortest_in_round_{};
  std::bitset<12> rounds_with_queue_;
  std::uint64_t queue_stands_until_ = 0;  // These two are rounds.
  std::uint64_t overflows_until_ = 0;
  double arrived_bytes_ = 0;  // These two fade with each round.
  double lost_bytes_ = 0;
};

}  // namespace mythtrail::sync::stream
