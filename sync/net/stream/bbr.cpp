#include "sync/net/stream/bbr.h"

#include "sync/limits.h"

namespace mythtrail::sync::stream {
namespace {

constexpr std::size_t first_window_segments = 32;
constexpr std::size_t least_window_segments = 4;
constexpr double startup_gain = 2.77;  // 4 ln 2, the least that doubles the rate in a round.
constexpr double growth_in_startup = 1.25;
constexpr int rounds_that_end_startup = 3;
constexpr int cruising_rounds = 6;
constexpr double floorgain = 1.0;
constexpr double burstgain = 1.0;
constexpr double peakgain = 0.7;
constexpr double wgain = 2.0;
constexpr std::chrono::milliseconds quiet_time{200};

}  // namespace

Bbr::Bbr(std::size_t segment_bytes, Duration round_trip)
    : segment_bytes_(segment_bytes),
      link_(round_trip),
      cubic_(segment_bytes),
      window_(first_window_segments * segment_bytes),
      pace_(Rate::of(window_, round_trip) * startup_gain) {}

std::size_t Bbr::window() const {
  return phase_ == Phase::measure_round_trip ? least_window_segments * segment_bytes_ : window_;
}

void Bbr::take(const Feedback& feedback) {
  link_.take(feedback, window_);
  cubic_.take(feedback, link_.round_began(),
              std::min(window_, feedback.flying_bytes + feedback.arrived_bytes + feedback.lost_bytes));
  // Phases are counted in rounds, since on a local network the shortest round trip is over long before a busy
  // peer has answered.
  if (feedback.delivered_at_send >= phase_round_ends_at_) {
    ++rounds_in_phase_;
    phase_round_ends_at_ = feedback.delivered;
  }
  if (const Phase next = next_phase(feedback); std::exchange(phase_, next) != next) {
    rounds_in_phase_ = 0;
    phase_round_ends_at_ = feedback.delivered;
    quiet_since_.reset();
  }

  const Rate slowest = Rate::of(segment_bytes_, std::chrono::seconds(1));
  pace_ = std::max(link_.bandwidth() * pacing_gain(), link_is_filled_ ? slowest : pace_);
  set_window(feedback);
}

Bbr::Phase Bbr::next_phase(const Feedback& feedback) {
  // With nothing in flight, the queues are as empty as this sender can make them.
  if (link_.round_trip_expired() && feedback.flying_bytes > 0) return Phase::measure_round_trip;

  const bool queue_is_empty =
      feedback.flying_bytes <= link_.capacity() + least_window_segments * segment_bytes_;
  switch (phase_) {
    case Phase::startup:
      return has_filled_the_link(feedback) ? Phase::drain : phase_;
    case Phase::drain:
      return queue_is_empty || rounds_in_phase_ > rounds_that_end_startup ? Phase::cruise : phase_;
    case Phase::probe_up:
      return rounds_in_phase_ > 0 ? Phase::probe_down : phase_;
    case Phase::probe_down:
      return queue_is_empty || rounds_in_phase_ > 0 ? Phase::cruise : phase_;
    case Phase::cruise:
      return rounds_in_phase_ >= cruising_rounds ? Phase::probe_up : phase_;
    case Phase::measure_round_trip:
      if (!has_measured_round_trip(feedback)) return phase_;
      link_.renew_round_trip(feedback.now);
      return link_is_filled_ ? Phase::cruise : Phase::startup;
  }
  return phase_;
}

bool Bbr::has_filled_the_link(const Feedback& feedback) {
  if (!link_.round_began() || feedback.sender_was_idle) return false;
  if (link_.bandwidth() >= bandwidth_at_last_growth_ * growth_in_startup) {
    bandwidth_at_last_growth_ = link_.bandwidth();
    rounds_without_growth_ = 0;
  } else {
    link_is_filled_ = ++rounds_without_growth_ >= rounds_that_end_startup;
  }
  return link_is_filled_;
}

bool Bbr::has_measured_round_trip(const Feedback& feedback) {
  if (!quiet_since_ && feedback.flying_bytes <= window()) {
    quiet_since_ = feedback.now;
    rounds_in_phase_ = 0;
    phase_round_ends_at_ = feedback.delivered;
  }
  return quiet_since_ && feedback.now - *quiet_since_ >= quiet_time && rounds_in_phase_ > 0;
}

double Bbr::pacing_gain() const {
  switch (phase_) {
    case Phase::startup:
      return startup_gain;
    case Phase::drain:
      return 1 / startup_gain;
    case Phase::probe_up:
      return 1.25;
    case Phase::probe_down:
      return 0.75;
    default:
      return 1;
  }
}

void Bbr::set_window(const Feedback& feedback) {
  const std::uint64_t allowance = link_.burst_bytes() + least_window_segments * segment_bytes_;
  std::uint64_t target =
      std::min<std::uint64_t>(wgain * link_.capacity() + allowance, limits::most_credit_bytes);
  const auto yielding = cubic_.window(feedback.now);
  if (yielding && link_is_filled_ && link_.bandwidth() > link_.best_bandwidth() * peakgain) {
    const double gain = std::max(floorgain, pacing_gain());
    target = std::min(
        target, std::max(*yielding, std::uint64_t(link_.capacity() * gain + link_.burst_bytes() * burstgain +
                                                  4 * segment_bytes_)));
  }
  const auto grown =
      static_cast<std::size_t>(std::min<std::uint64_t>(window_ + feedback.arrived_bytes, target));
  window_ = link_is_filled_ ? grown : std::max(window_, grown);
}

}  // namespace mythtrail::sync::stream
