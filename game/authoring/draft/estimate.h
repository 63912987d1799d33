// How far a team will walk, and how long it will take them.
#pragma once

#include "game/rules/quest/quest.h"

namespace mythtrail::draft {

struct Estimate {
  double metres = 0;  // In straight lines, as quest::walk_metres gives them.
  int minutes = 0;    // A rule of thumb, rounded up to fives.
};

// Takes any draft. Empty while the order of its stations cannot be played.
[[nodiscard]] std::optional<Estimate> estimate(const quest::Quest& quest);

}  // namespace mythtrail::draft
