#include "sync/net/stream/cubic.h"

#include <cmath>

namespace mythtrail::sync::stream {
namespace {

constexpr double kept_at_a_fall = 0.7;
constexpr double segments_per_second_cubed = 0.4;
constexpr double segments_per_round = 0.53;  // The least growth, with which it keeps up with Reno.
// What is lost in these rounds after a fall was sent before it.
constexpr int rounds_until_a_fall_tells = 2;

}  // namespace

void Cubic::take(const Feedback& feedback, bool round_began, std::size_t window) {
  if (fall_ && round_began) ++fall_->rounds_since;
  if (feedback.lost_bytes > 0 && (!fall_ || fall_->rounds_since >= rounds_until_a_fall_tells))
    fall_ = {feedback.now, static_cast<double>(window) / segment_bytes_};
}

std::optional<std::uint64_t> Cubic::window(Instant now) const {
  if (!fall_) return std::nullopt;
  const double from = fall_->from_segments;
  const double recovery_seconds = std::cbrt(from * (1 - kept_at_a_fall) / segments_per_second_cubed);
  const double seconds = std::min(std::chrono::duration<double>(now - fall_->at).count(), 3600.0);
  const double cubic = from + segments_per_second_cubed * std::pow(seconds - recovery_seconds, 3);
  const double linear = from * kept_at_a_fall + segments_per_round * fall_->rounds_since;
  return static_cast<std::uint64_t>(std::max(cubic, linear) * segment_bytes_);
}

}  // namespace mythtrail::sync::stream
