// Congestion control by BBR (Cardwell and others, "BBR: Congestion-Based Congestion Control", 2016). It sends
// as fast as the link has lately delivered, and so does not take Wi-Fi's losses for congestion.
//
// As published, it leaves a tenth of a crowded link to CUBIC, and loses to a BBR that started first. The
// Stance is this project's addition.
#pragma once

#include "sync/net/stream/link_model.h"
#include "sync/net/stream/share_gauge.h"

namespace mythtrail::sync::stream {

class Bbr {
 public:
  Bbr(std::size_t segment_bytes, Duration round_trip);

  void take(const Feedback& feedback);

  // The most bytes to have on their way.
  [[nodiscard]] std::size_t window() const;
  [[nodiscard]] Rate pace() const { return pace_; }
  // A burst would only overflow the queue.
  [[nodiscard]] bool forbids_bursts() const { return stance_ == Stance::yielding; }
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
  enum class Stance : std::uint8_t {
    alone,
    yielding,  // It has more than half of a crowded link, and keeps nothing in the queue.
    pressing,  // It has less.
  };

  [[nodiscard]] Phase next_phase(const Feedback& feedback);
  void begin_counting_rounds(const Feedback& feedback);
  [[nodiscard]] bool has_filled_the_link(const Feedback& feedback);
  [[nodiscard]] bool has_measured_round_trip(const Feedback& feedback);

  [[nodiscard]] Stance stance() const;
  [[nodiscard]] double pacing_gain() const;
  [[nodiscard]] std::uint64_t wanted_window() const;

  std::size_t segment_bytes_;
  LinkModel link_;
  ShareGauge share_;
  std::size_t window_;
  Rate pace_;
  Stance stance_ = Stance::alone;

  Phase phase_ = Phase::startup;
  std::uint64_t phase_round_ends_at_ = 0;  // Bytes delivered.
  int rounds_in_phase_ = 0;

  bool link_is_filled_ = false;
  Rate bandwidth_at_last_growth_;
  int rounds_without_growth_ = 0;

  std::optional<Instant> quiet_since_;
};

}  // namespace mythtrail::sync::stream
