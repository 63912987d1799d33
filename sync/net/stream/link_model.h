// What BBR knows of a link: how much it carries, how long it is, and how unevenly it answers.
#pragma once

#include <array>
#include <utility>

#include "sync/net/stream/flight.h"

namespace mythtrail::sync::stream {

// The largest value of the last ten rounds that had one.
template <typename Value>
class RecentMaximum {
 public:
  void take(Value value, std::uint64_t round) {
    if (std::exchange(round_, round) != round) values_[at_ = (at_ + 1) % values_.size()] = value;
    values_[at_] = std::max(values_[at_], value);
  }
  [[nodiscard]] Value value() const { return std::ranges::max(values_); }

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

  [[nodiscard]] Rate bandwidth() const { return bandwidth_.value(); }
  [[nodiscard]] Rate best_bandwidth() const { return best_bandwidth_; }
  [[nodiscard]] Duration shortest_round_trip() const { return shortest_round_trip_; }
  // The bytes that fill the link and no queue.
  [[nodiscard]] std::uint64_t capacity() const { return bandwidth().bytes_in(shortest_round_trip_); }
  // How many more must be on their way because acknowledgements come in bursts: from Wi-Fi, and from a peer
  // that reads only between its commits or frames.
  [[nodiscard]] std::uint64_t burst_bytes() const;

 private:
  void measure_bursts(const Feedback& feedback, std::size_t window);

  std::uint64_t round_ = 0;
  std::uint64_t round_ends_at_ = 0;  // Bytes delivered.
  bool round_began_ = false;

  RecentMaximum<Rate> bandwidth_;
  Rate best_bandwidth_;
  Duration shortest_round_trip_;
  std::optional<Instant> round_trip_seen_;
  bool round_trip_expired_ = false;

  RecentMaximum<std::uint64_t> burst_bytes_;
  Instant burst_began_;
  std::uint64_t arrived_in_burst_ = 0;
};

}  // namespace mythtrail::sync::stream
