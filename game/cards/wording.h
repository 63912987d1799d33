// What cards do, in words for a child.
#pragma once

#include <string>
#include <string_view>

#include "game/cards/card.h"

namespace mythtrail::cards {

// The short text on the card's face, such as "Deal 2 damage." or "Taunt. Sleep, 2 uses." Empty for a monster
// with nothing but attack and life.
[[nodiscard]] std::string rules_text(const Card& card);

// The same with every term spelled out, for the large view of a card. Never empty.
[[nodiscard]] std::string explanation(const Card& card);

// "Sleep", "Confuse", "Weaken" or "Poison"; empty for none.
[[nodiscard]] std::string_view name_of(Special special);

}  // namespace mythtrail::cards
