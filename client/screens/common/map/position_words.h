// A PositionState, as a child would be told it.
#pragma once

#include <string>

#include "game/device/session/position_state.h"

namespace mythtrail::screens {

struct PositionWords {
  enum class Mood : std::uint8_t { plain, good, waiting, bad };

  Mood mood = Mood::plain;
  std::string brief;     // For the chip on the map.
  std::string headline;  // What is going on.
  std::string detail;    // Accuracy, age and heading, or what to try.
};

PositionWords describe(const device::PositionState& state);

// The nearest of the eight winds, as in "north-east".
std::string spell_bearing(double degrees);

}  // namespace mythtrail::screens
