// What playing pays, and what the market asks.
#pragma once

#include <vector>

#include "base/rng.h"
#include "game/rules/cards/card.h"

namespace mythtrail::progress {

inline constexpr int booster_price = 100;
inline constexpr int cards_in_a_booster = 3;
inline constexpr int wanderer_money = 20;
inline constexpr int tutorial_money = booster_price;

// Each card of the game is equally likely, and none comes twice in one booster.
[[nodiscard]] std::vector<cards::Card> booster_cards(Rng rng);

}  // namespace mythtrail::progress
