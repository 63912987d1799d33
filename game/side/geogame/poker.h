// GeoPoker. Each player carries five cards and each cache holds two. A visit allows one swap, and the better
// hand at the time limit wins.
#pragma once

#include "game/side/geogame/ruleset.h"

namespace mythtrail::geogame {

inline constexpr int ranks = 13;  // 0 is the two, and 12 the ace.
enum class Suit : std::uint8_t { clubs, diamonds, hearts, spades };

[[nodiscard]] constexpr Resource card_of(int rank, Suit suit) {
  return static_cast<Resource>(static_cast<int>(suit) * ranks + rank);
}
[[nodiscard]] constexpr int rank_of(Resource card) {
  return static_cast<int>(card) % ranks;
}
[[nodiscard]] constexpr Suit suit_of(Resource card) {
  return static_cast<Suit>(static_cast<int>(card) / ranks);
}

enum class HandKind : std::uint8_t {
  high_card,
  pair,
  two_pairs,
  three_of_a_kind,
  straight,
  flush,
  full_house,
  four_of_a_kind,
  straight_flush,
};

// Of five cards. The stronger hand has the larger number, and suits break no tie.
[[nodiscard]] int strength_of(Resources hand);
[[nodiscard]] HandKind kind_of(Resources hand);

}  // namespace mythtrail::geogame
