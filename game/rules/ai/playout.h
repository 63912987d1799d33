#pragma once

#include "base/rng.h"
#include "game/rules/fight/faces.h"
#include "game/rules/fight/state.h"

namespace mythtrail::ai {

// These play `state` on by rules of thumb with a dash of chance, and tell how many moves that took. They
// allocate nothing.

// Under the classic rules, to the end.
int finish(fight::State& state, const fight::Faces& faces, Rng& rng);
// Under the standard rules, until the fight is over or `turn` has begun.
int play_until(int turn, fight::State& state, const fight::Faces& faces, Rng& rng);

}  // namespace mythtrail::ai
