// What playing pays, and what the market asks. None of it depends on a clock.
#pragma once

#include <map>
#include <vector>

#include "base/rng.h"
#include "game/rules/ai/level.h"
#include "game/rules/cards/card.h"

namespace mythtrail::progress {

inline constexpr int booster_price = 100;
inline constexpr int cards_in_a_booster = 3;
inline constexpr int new_cards_in_a_booster = 2;  // At least, while so many are missing.
inline constexpr int tutorial_money = booster_price;
inline constexpr int first_game_win_money = 100;        // For each side game.
inline constexpr int first_duel_win_money = 50;         // Against each rival.
inline constexpr int first_boss_win_money = 30;         // Against each boss of the expeditions.
inline constexpr int first_expedition_win_money = 100;  // With each hero.

[[nodiscard]] int wanderer_money(const ai::Level& level);

// Different built-in cards for a player who owns so many copies of each, the rarest last. One is rare or epic
// while such a card is missing. None is a third copy until the player has two of all others.
[[nodiscard]] std::vector<cards::Card> booster_cards(Rng rng, const std::map<cards::Card, int>& owned);

}  // namespace mythtrail::progress
