// What finishing a quest pays.
#pragma once

#include "base/rng.h"
#include "game/rules/quest/run.h"

namespace mythtrail::quest {

// 100, 200 or 300.
[[nodiscard]] int most_money(Difficulty difficulty);

// That, less 5% for each wrong answer, 10% for each lost fight and 25% for each skipped one, and at least
// 10%.
[[nodiscard]] int money(const Quest& quest, const Run& run);

// One of the quest's reward cards. Null if it has none, or if a fight was skipped.
[[nodiscard]] const cards::Card* reward_card(const Quest& quest, const Run& run, Rng luck);

}  // namespace mythtrail::quest
