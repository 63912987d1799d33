// The numbers that make an expedition easy or hard. `mythtrail-bench expedition` measures them.
#pragma once

#include <array>
#include <cstdint>

#include "game/rules/ai/level.h"
#include "game/rules/cards/catalog.h"

namespace mythtrail::expedition {

// Raised whenever the same seeds and steps would give another expedition: by a change in this folder, to the
// fight's rules, to the built-in cards or to the enemies' way of choosing moves.
inline constexpr std::uint32_t version = 1;

enum class Gift : std::uint8_t { relic, card };
enum class Rank : std::uint8_t { plain, first_boss, second_boss, last_boss };

// One fight, with the pick that comes before it.
struct Stage {
  Gift gift;
  Rank rank;
  // Careless or greedy. A search uses floating point, so two devices might not agree on its moves.
  ai::Level::Method method;
  int life;
  int most_stars;  // These two limit the enemy's cards.
  cards::Rarity rarest;
  int points;  // For a win, beside the life that the player has left.
};

inline constexpr std::array stages = [] {
  using enum ai::Level::Method;
  using enum cards::Rarity;
  return std::to_array<Stage>({
      {Gift::relic, Rank::plain, careless, 12, 3, common, 100},
      {Gift::card, Rank::plain, careless, 18, 5, common, 100},
      {Gift::card, Rank::first_boss, greedy, 22, 5, rare, 200},
      {Gift::relic, Rank::plain, greedy, 30, 7, rare, 100},
      {Gift::card, Rank::second_boss, greedy, 30, 7, rare, 200},
      {Gift::relic, Rank::plain, greedy, 44, 8, epic, 100},
      {Gift::card, Rank::last_boss, greedy, 44, 8, epic, 300},
  });
}();

inline constexpr std::size_t offer_size = 3;
inline constexpr int copies_of_a_pick = 2;

}  // namespace mythtrail::expedition
