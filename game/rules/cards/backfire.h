#pragma once

#include <cstdint>

#include "game/rules/cards/card.h"

namespace mythtrail::cards {

enum class Aim : std::uint8_t { own_side, rival_side };

// Whether aiming `spell` so would harm the caster's side or help the rival's. Cleansing never does: either
// side may have something to lose by it.
[[nodiscard]] bool backfires(const Card& spell, Rules rules, Aim aim);

}  // namespace mythtrail::cards
