// What playing pays, and what the market asks.
#pragma once

#include <cstdint>
#include <vector>

#include "base/rng.h"
#include "game/cards/card.h"

namespace mythtrail::progress {

inline constexpr int booster_price = 100;
inline constexpr int cards_in_a_booster = 3;
inline constexpr int wanderer_money = 20;
inline constexpr int tutorial_money = booster_price;

struct Setbacks {
  std::int64_t wrong_answers = 0;
  std::int64_t lost_fights = 0;
  std::int64_t skipped_fights = 0;
};

// What is left of a quest's `full` money, which is 100, 200 or 300 by its difficulty.
[[nodiscard]] int quest_money(int full, const Setbacks& setbacks);

// Each card of the game is equally likely, and none comes twice in one booster.
[[nodiscard]] std::vector<cards::Card> booster_cards(Rng rng);

}  // namespace mythtrail::progress
