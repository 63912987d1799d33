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
constexpr std::chrono::milliseconds quiet_time{200};

// While it presses. With these it gets about two fifths beside Linux's BBR.
constexpr double pressing_pace_gain = 1.15;
constexpr double pressing_window_gain = 2.5;
// Then so many senders share the link that none is due half of it.
constexpr double heavy_loss = 0.25;

}  // namespace

Bbr::Bbr(std::size_t segment_bytes, Duration round_trip)
    : segment_bytes_(segment_bytes),
      link_(round_trip),
      window_(first_window_segments * segment_bytes),
      pace_(Rate::of(window_, round_trip) * startup_gain) {}

std::size_t Bbr::window() const {
  return phase_ == Phase::measure_round_trip ? least_window_segments * segment_bytes_ : window_;
}

void Bbr::take(const Feedback& feedback) {
  link_.take(feedback, window_);
  // Phases are counted in rounds, since on a local network the shortest round trip is over long before a busy
  // peer has answered.
  if (feedback.delivered_at_send >= phase_round_ends_at_) {
    ++rounds_in_phase_;
    phase_round_ends_at_ = feedback.delivered;
  }
  if (const Phase next = next_phase(feedback); std::exchange(phase_, next) != next) {
    begin_counting_rounds(feedback);
    quiet_since_.reset();
    if (next == Phase::probe_down && stance_ != Stance::yielding) share_.begin_drain(feedback, link_);
  }
  share_.take(feedback, link_, phase_ == Phase::probe_down);
  stance_ = stance();

  const Rate slowest = Rate::of(segment_bytes_, std::chrono::seconds(1));
  pace_ = std::max(link_.bandwidth() * pacing_gain(), link_is_filled_ ? slowest : pace_);
  const auto grown = static_cast<std::size_t>(std::min<std::uint64_t>(
      {window_ + feedback.arrived_bytes, wanted_window(), limits::most_credit_bytes}));
  window_ = link_is_filled_ ? grown : std::max(window_, grown);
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

void Bbr::begin_counting_rounds(const Feedback& feedback) {
  rounds_in_phase_ = 0;
  phase_round_ends_at_ = feedback.delivered;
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
    begin_counting_rounds(feedback);
  }
  return quiet_since_ && feedback.now - *quiet_since_ >= quiet_time && rounds_in_phase_ > 0;
}

Bbr::Stance Bbr::stance() const {
  if (!link_is_filled_ || !link_.is_crowded()) return Stance::alone;
  // Before the first reading, the losses are those of the startup.
  const bool takes_too_much =
      share_.has_reading() && (share_.is_more_than_half(link_.bandwidth()) || link_.loss() > heavy_loss);
  return takes_too_much ? Stance::yielding : Stance::pressing;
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
      return stance_ == Stance::pressing ? pressing_pace_gain : 1;
  }
}

std::uint64_t Bbr::wanted_window() const {
  const std::size_t least = least_window_segments * segment_bytes_;
  // The gauge needs a drain that is complete, which the pace alone does not give on a crowded link.
  if (stance_ == Stance::yielding || (stance_ == Stance::pressing && phase_ == Phase::probe_down)) {
    // The others' bursts make up some of those that this sender sees.
    const std::uint64_t burst = link_.usual_burst();
    return link_.capacity() + burst - std::min(burst * 3 / 4, link_.capacity() / 2) + least;
  }
  const double gain = stance_ == Stance::pressing ? pressing_window_gain : 2;
  return static_cast<std::uint64_t>(gain * static_cast<double>(link_.capacity())) + link_.largest_burst() +
         least;
}

}  // namespace mythtrail::sync::stream
