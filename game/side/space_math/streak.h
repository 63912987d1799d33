// Levels won in a row, and what carries over from one to the next.
#pragma once

#include "game/side/space_math/mission.h"
#include "game/side/space_math/solver.h"

namespace mythtrail::space_math {

// Where levels come from. In a study, these are its arms. The numbers are stored.
enum class Levels : std::uint8_t { fixed = 0, generated = 1 };

// In so many levels, the colours of boxes give the order of the digits.
inline constexpr int coloured_levels = 10;

// After the last fixed level, the generated ones take over.
[[nodiscard]] Level level_for(Levels levels, const Sum& sum, int wins, Rng& rng);

// All that happens in it follows from its seed and the player's moves. Its sums are the same for both Levels.
class Streak {
 public:
  Streak(Levels levels, std::uint64_t seed)
      : levels_(levels), seed_(seed), rng_(seed), sums_(sums_of(seed)) {}

  // The bag that a streak with this seed draws its sums from.
  static SumBag sums_of(std::uint64_t seed) { return SumBag(Rng(~seed)); }

  Mission next_mission();
  // Counts a mission that was won. After any other outcome, the streak is over.
  void count_win(const Mission& mission);

  [[nodiscard]] Levels levels() const { return levels_; }
  [[nodiscard]] std::uint64_t seed() const { return seed_; }
  [[nodiscard]] int wins() const { return wins_; }
  [[nodiscard]] int score() const { return score_; }

 private:
  Levels levels_;
  std::uint64_t seed_;
  Rng rng_;
  SumBag sums_;
  int wins_ = 0;
  int score_ = 0;
  int charge_ = level_charge;
};

}  // namespace mythtrail::space_math
