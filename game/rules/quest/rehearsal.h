// Trying a quest against a recorded walk, before anybody has to play it.
#pragma once

#include <span>

#include "game/rules/geo/arrival.h"
#include "game/rules/quest/quest.h"

namespace mythtrail::quest {

struct Rehearsed {
  enum class Outcome : std::uint8_t {
    reached,
    too_early,      // The walk arrives only before the stations that it waits for.
    missed,         // The walk never arrives.
    target_missed,  // It arrives, but not afterwards at the hidden target.
  };

  const Station* station = nullptr;
  Outcome outcome = Outcome::missed;
  double nearest_metres = 0;  // To the station, or to the target that was missed.
};

// How `walk`, which is not empty, fares at each station, in the quest's order. A quest that plays anywhere is
// laid out from its first fix. Every branch is tried, and a station that is missed does not hold up those
// after it, so one rehearsal shows every place that needs moving.
[[nodiscard]] std::vector<Rehearsed> rehearse(const Quest& quest, std::span<const geo::Fix> walk);

}  // namespace mythtrail::quest
