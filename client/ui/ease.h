// Curves for Frame::progress. Each takes a share of the time, from 0 to 1.
#pragma once

#include <cmath>
#include <numbers>

namespace mythtrail::ui::ease {

// Fast, then settling.
inline double out(double t) {
  return 1 - std::pow(1 - t, 3);
}

inline double in_out(double t) {
  return t * t * (3 - 2 * t);
}

// Shoots a little past 1 and comes back, for what pops up.
inline double pop(double t) {
  return 1 + 2.7 * std::pow(t - 1, 3) + 1.7 * std::pow(t - 1, 2);
}

// From 0 to 1 and back, so many times.
inline double pulse(double t, int times = 1) {
  return (1 - std::cos(t * times * 2 * std::numbers::pi)) / 2;
}

// Between -1 and 1, dying away.
inline double shake(double t) {
  return std::sin(t * 6 * std::numbers::pi) * (1 - t);
}

}  // namespace mythtrail::ui::ease
