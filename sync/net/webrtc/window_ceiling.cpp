#include "sync/net/webrtc/window_ceiling.h"

#include <algorithm>
#include <cmath>

namespace mythtrail::sync {

void WindowCeiling::advance(Instant now, std::chrono::milliseconds round_trip) {
  using Seconds = std::chrono::duration<double>;
  constexpr std::chrono::milliseconds time_of_a_turn{10};
  if (round_trip.count() > 0) shortest_round_trip_ = std::min(shortest_round_trip_, round_trip);
  const Seconds latest = std::max(round_trip, time_of_a_turn);
  const Seconds shortest = std::clamp<Seconds>(shortest_round_trip_, time_of_a_turn, latest);
  const Seconds step = now - marks_.back().time;
  if (step < latest / marks_.size()) return;

  const double rate =
      static_cast<double>(delivered_ - marks_.front().delivered) / Seconds(now - marks_.front().time).count();
  std::shift_left(marks_.begin(), marks_.end(), 1);
  marks_.back() = {now, delivered_};
  const double needed = rate * std::max(1.5 * shortest, 1.05 * latest).count();
  const double faded = static_cast<double>(bytes_) * std::exp2(-step / (2 * latest));
  bytes_ = std::max(least_bytes, static_cast<std::size_t>(std::max(needed, faded)));
}

}  // namespace mythtrail::sync
