#pragma once

#include "base/rng.h"
#include "game/rules/fight/move.h"
#include "game/rules/fight/view.h"

namespace mythtrail::ai {

// The first move of a sure kill, if this turn has one. Otherwise the move that most improves life, board and
// hand.
[[nodiscard]] fight::Move greedy_move(const fight::View& view, Rng& rng);

// Any move that improves them at all, and never a sacrifice. So it is weak, but not absurd.
[[nodiscard]] fight::Move careless_move(const fight::View& view, Rng& rng);

}  // namespace mythtrail::ai
