// What makes a game of Memory fair between unequal players.
#pragma once

#include <optional>

#include "game/side/memory/board.h"

namespace mythtrail::memory {

// From 0 to 100. Empty for a player who has not played yet.
using Skill = std::optional<int>;

// Players whose skills differ by less are equals.
inline constexpr int least_gap = 20;

// What one player gets, or has to bear.
struct Handicap {
  bool preview = false;  // Sees all cards briefly at the start of a round.
  int candidates = 0;    // After their first card so many are marked, its partner among them.
  bool blind = false;    // Does not see the cards of the other's misses.
  bool hurried = false;  // Their own cards turn back sooner.

  bool operator==(const Handicap&) const = default;
};

// The numbers travel between devices.
enum class Fairness : std::uint8_t { by_skill = 0, easy = 1, normal = 2, hard = 3 };

// Without both skills, Fairness::by_skill gives none.
[[nodiscard]] BySeat<Handicap> handicaps(Fairness fairness, const BySeat<Skill>& skills);

// In how many turns two who play together must find all pairs.
[[nodiscard]] int turns_allowed(const BySeat<Skill>& skills);

}  // namespace mythtrail::memory
