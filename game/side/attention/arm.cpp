#include "game/side/attention/arm.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mythtrail::attention {
namespace {

constexpr double raised = 0.12;
constexpr double seconds_to_forget = 1;
constexpr double seconds_to_finish_the_gesture = 0.8;

// How far what moved on one side went up. The head and the lap are left out.
double rise_on(Side side, std::span<const crowd::Stroke> strokes) {
  constexpr int least_strokes = 3;
  double sum = 0;
  int count = 0;
  for (const auto& [from, to] : strokes) {
    if ((side == Side::left ? to.x > 0.44 : to.x < 0.56) || to.y > 0.8) continue;
    sum += from.y - to.y;
    ++count;
  }
  return count >= least_strokes ? sum / count : 0;
}

}  // namespace

std::optional<Side> ArmWatcher::see(std::span<const crowd::Stroke> strokes, double at) {
  const double kept = std::exp((std::exchange(last_at_, at) - at) / seconds_to_forget);
  if (at < blind_until_) return std::nullopt;
  auto& [left, right] = risen_;
  left = std::max(0.0, left * kept + rise_on(Side::left, strokes));
  right = std::max(0.0, right * kept + rise_on(Side::right, strokes));
  if (std::max(left, right) < raised) return std::nullopt;

  const Side side = left > right ? Side::left : Side::right;
  const bool alone = std::min(left, right) < raised / 2;
  risen_ = {};
  blind_until_ = at + seconds_to_finish_the_gesture;
  return alone ? std::optional(side) : std::nullopt;
}

}  // namespace mythtrail::attention
