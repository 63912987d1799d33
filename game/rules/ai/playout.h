#pragma once

#include "base/rng.h"
#include "game/rules/fight/faces.h"
#include "game/rules/fight/state.h"

namespace mythtrail::ai {

// Plays `state` to its end by rules of thumb with a dash of chance, and tells how many moves that took.
// It allocates nothing.
int finish(fight::State& state, const fight::Faces& faces, Rng& rng);

}  // namespace mythtrail::ai
