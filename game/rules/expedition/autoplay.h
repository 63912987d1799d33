// The computer in the player's place, for measuring and for tests.
#pragma once

#include "game/rules/ai/level.h"
#include "game/rules/expedition/run.h"

namespace mythtrail::expedition {

// Plays `run` to its end. It picks cards as it would in a draft, and relics by chance.
[[nodiscard]] Run played_out(Run run, const ai::Level& level, std::uint64_t seed);

}  // namespace mythtrail::expedition
