// Simulated players, to measure what the handicaps and the turn limit do.
#pragma once

#include "game/side/memory/mind.h"

namespace mythtrail::memory {

// The skill that such a player earns in games against their like.
[[nodiscard]] int earned_skill(Recall recall, int games, Rng& rng);

// Counted for Seat::a.
[[nodiscard]] Tally trial(const Terms& terms, const BySeat<Recall>& recalls, const BySeat<Skill>& skills,
                          int games, Rng& rng);

}  // namespace mythtrail::memory
