// What a player's games of Memory add up to.
#pragma once

#include "game/side/memory/match.h"

namespace mythtrail::memory {

// One game, from one player's side.
struct Played {
  int score = 0;
  Outcome outcome = Outcome::lost;
  bool together = false;
  bool among_equals = false;
  int rounds = 1;
  int margin = 0;                   // Their pairs less the other's, over all rounds.
  std::optional<int> fewest_turns;  // Of the rounds that were cleared together.

  bool operator==(const Played&) const = default;
};

// Empty if `seat` never had a turn. `match` is over.
[[nodiscard]] std::optional<Played> played_by(const Match& match, Seat seat);

struct Progress {
  std::vector<int> skills;  // After each game.
  int best_score = 0;
  // These four leave out the games together.
  Tally overall;
  Tally among_equals;
  Mean winning_margin;  // In tenths of a pair a round.
  Mean losing_margin;
  std::optional<int> best_together;  // In turns.

  [[nodiscard]] Skill skill() const { return skills.empty() ? Skill() : skills.back(); }
};

// `games` are oldest first.
[[nodiscard]] Progress progress_of(std::span<const Played> games);

// Something that the latest game has bettered.
struct Gain {
  enum class Kind : std::uint8_t { goal, skill, best_score, best_together, first_win };
  Kind kind{};
  int value = 0;

  bool operator==(const Gain&) const = default;
};

// The greatest first. `goal` is a skill.
[[nodiscard]] std::vector<Gain> latest_gains(std::span<const Played> games, Skill goal);

}  // namespace mythtrail::memory
