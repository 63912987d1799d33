// Congestion control by BBR (Cardwell and others, "BBR: Congestion-Based Congestion Control", 2016). It sends
// as fast as the link has lately delivered, and so does not take Wi-Fi's losses for congestion.
#pragma once

#include "sync/net/stream/cubic.h"
#include "sync/net/stream/link_model.h"

namespace mythtrail::sync::stream {

class Bbr {
 public:
  Bbr(std::size_t segment_bytes, Duration round_trip);

  void take(const Feedback& feedback);

  // The most bytes to have on their way.
  [[nodiscard]] std::size_t window() const;
  [[nodiscard]] Rate pace() const { return pace_; }
  // It leaves the link empty on purpose.
  [[nodiscard]] bool holds_back() const { return phase_ == Phase::measure_round_trip; }

 private:
  enum class Phase : std::uint8_t {
    startup,             // Doubles the pace each round, until no more arrives.
    drain,               // Empties the queue which that has made.
    probe_up,            // These three take turns: a round that tries for more,
    probe_down,          // at most one that empties the queue again,
    cruise,              // and a few at the bandwidth.
    measure_round_trip,  // Sends next to nothing, so that every queue empties.
  };

  [[nodiscard]] Phase next_phase(const Feedback& feedback);
  [[nodiscard]] bool has_filled_the_link(const Feedback& feedback);
  [[nodiscard]] bool has_measured_round_trip(const Feedback& feedback);
  [[nodiscard]] double pacing_gain() const;
  void set_window(const Feedback& feedback);

  std::size_t segment_bytes_;
  LinkModel link_;
  Cubic cubic_;
  std::size_t window_;
  Rate pace_;

  Phase phase_ = Phase::startup;
  std::uint64_t phase_round_ends_at_ = 0;  // Bytes delivered.
  int rounds_in_phase_ = 0;

  bool link_is_filled_ = false;
  Rate bandwidth_at_last_growth_;
  int rounds_without_growth_ = 0;

  std::optional<Instant> quiet_since_;
};

}  // namespace mythtrail::sync::stream
