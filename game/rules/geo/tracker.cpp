#include "game/rules/geo/tracker.h"

#include <algorithm>
#include <cmath>

namespace mythtrail::geo {
namespace {

bool could_get(Point from, Point to, double seconds, double metres_per_second) {
  return metres_between(from, to) <= Tracker::jitter_metres + seconds * metres_per_second;
}

}  // namespace

bool Tracker::believes(const Reading& reading) {
  constexpr double shortest_gap = 0.75;
  seconds_since_believed_ += reading.seconds_later;
  if (believed_ && seconds_since_believed_ < shortest_gap) return false;
  if (!believed_ ||
      !could_get(*believed_, reading.fix.at, seconds_since_believed_, fastest_metres_per_second)) {
    if (believed_ && !is_convinced_by(reading)) return false;
    anchor_ = reading.fix.at;
    drift_ = {};
  }
  follow_heading(reading);
  believed_ = reading.fix.at;
  seconds_since_believed_ = 0;
  doubted_.reset();
  return true;
}

bool Tracker::is_convinced_by(const Reading& reading) {
  constexpr double train_metres_per_second = 100;
  const bool agrees =
      doubted_ && could_get(*doubted_, reading.fix.at, reading.seconds_later, train_metres_per_second);
  seconds_of_doubt_ = agrees ? seconds_of_doubt_ + reading.seconds_later : 0;
  doubted_ = reading.fix.at;
  return seconds_of_doubt_ >= seconds_to_convince;
}

void Tracker::follow_heading(const Reading& reading) {
  constexpr double smoothing_seconds = 10;
  const double telling_metres = std::clamp(1.5 * reading.fix.error_metres, 12.0, 40.0);
  const double share = 1 - std::exp(-seconds_since_believed_ / smoothing_seconds);
  const Offset now = offset_from(anchor_, reading.fix.at);
  drift_ = {std::lerp(drift_.east, now.east, share), std::lerp(drift_.north, now.north, share)};
  if (!reading.heading && std::hypot(drift_.east, drift_.north) < telling_metres) return;

  const Point smoothed = moved(anchor_, drift_);
  heading_ = reading.heading.value_or(bearing(anchor_, smoothed));
  anchor_ = smoothed;
  drift_ = {};
}

std::vector<Fix> believed(std::span<const Reading> track) {
  Tracker tracker;
  std::vector<Fix> fixes;
  for (const Reading& reading : track) {
    if (tracker.believes(reading)) fixes.push_back(reading.fix);
  }
  return fixes;
}

}  // namespace mythtrail::geo
