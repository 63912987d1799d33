// Deciding which of a receiver's readings to believe.
#pragma once

#include <span>

#include "game/rules/geo/reading.h"

namespace mythtrail::geo {

// Between houses a receiver can put its owner streets away, for many fixes in a row. So a fix is doubted if
// nobody on foot or on a bicycle could have got there from the last one believed. Doubted fixes that agree
// with each other for long enough win, as after a bus ride, or when the first fix was the wrong one.
class Tracker {
 public:
  static constexpr double fastest_metres_per_second = 10;
  static constexpr double jitter_metres = 100;
  static constexpr double seconds_to_convince = 30;

  // Whether to move the player there. Of a fast receiver's readings about one a second does, so that two
  // fixes in a row mean the same with any receiver.
  bool believes(const Reading& reading);

  [[nodiscard]] bool doubts() const { return doubted_.has_value(); }
  // What the receiver last stated, or else the way that the fixes have lately gone. Empty until either is
  // known.
  [[nodiscard]] std::optional<double> heading() const { return heading_; }

 private:
  bool is_convinced_by(const Reading& reading);
  void follow_heading(const Reading& reading);

  std::optional<Point> believed_;
  double seconds_since_believed_ = 0;
  std::optional<Point> doubted_;
  double seconds_of_doubt_ = 0;
  std::optional<double> heading_;
  Point anchor_;  // Where the heading was last known.
  Offset drift_;  // From there, with the jitter smoothed away.
};

// The fixes of `track` that a Tracker believes.
[[nodiscard]] std::vector<Fix> believed(std::span<const Reading> track);

}  // namespace mythtrail::geo
