// A game of Memory over one or more rounds. Equal seeds and moves give equal games on every device.
#pragma once

#include <span>
#include <vector>

#include "base/rng.h"
#include "game/side/memory/fairness.h"
#include "game/side/memory/rating.h"

namespace mythtrail::memory {

inline constexpr int most_rounds = 9;

// What the players choose.
struct Terms {
  bool together = false;
  int rounds = 1;
  Fairness fairness = Fairness::by_skill;  // It does not apply to a game together.

  bool operator==(const Terms&) const = default;
};

struct RoundResult {
  BySeat<int> pairs;
  int turns = 0;

  [[nodiscard]] bool cleared() const { return pairs[Seat::a] + pairs[Seat::b] == pair_count; }
  // Empty in a tie.
  [[nodiscard]] std::optional<Seat> leader() const;
};

// One card turned over.
struct Flip {
  Seat by = Seat::a;
  Spot spot{};
  Face face{};
  std::optional<Spot> first;  // The turn's first card, if this is its second.
  Face first_face{};

  [[nodiscard]] bool is_pair() const { return first && face == first_face; }
};

// What the player who is to move knows without remembering anything.
struct Choice {
  std::vector<Spot> spots;    // Where a card lies face down.
  std::optional<Face> first;  // Empty before the turn's first card.
  std::vector<Spot> candidates;
};

// The numbers are stored.
enum class Outcome : std::uint8_t { lost = 0, tied = 1, won = 2 };

struct Tally {
  int won = 0;
  int tied = 0;
  int lost = 0;

  void add(Outcome outcome) { ++(outcome == Outcome::won ? won : outcome == Outcome::tied ? tied : lost); }
  bool operator==(const Tally&) const = default;
};

class Match {
 public:
  Match(const Terms& terms, const BySeat<Skill>& skills, std::uint64_t seed);

  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] const BySeat<Skill>& skills() const { return skills_; }
  [[nodiscard]] const Handicap& handicap(Seat seat) const { return handicaps_[seat]; }
  // Of a round that is played together.
  [[nodiscard]] std::optional<int> turn_limit() const;

  [[nodiscard]] const Layout& layout() const { return round_.layout; }
  [[nodiscard]] std::optional<Seat> taken_by(Spot spot) const { return round_.taken_by[spot]; }
  [[nodiscard]] Seat mover() const { return round_.mover; }
  [[nodiscard]] Choice choice() const;
  [[nodiscard]] bool may_flip(Spot spot) const;
  // `may_flip(spot)` holds.
  Flip flip(Spot spot);
  // Whether `seat` gets to see the card.
  [[nodiscard]] bool shows(const Flip& flip, Seat seat) const;

  // Every round so far, the running one last.
  [[nodiscard]] const std::vector<RoundResult>& results() const { return results_; }
  [[nodiscard]] bool round_over() const;
  [[nodiscard]] bool over() const { return round_over() && std::ssize(results_) == terms_.rounds; }
  // After a round that was not the last. The players take turns to begin.
  void next_round();

  // Of the rounds that are over. A round together is won by clearing the table.
  [[nodiscard]] int rounds_won(Seat seat) const;
  [[nodiscard]] Outcome outcome(Seat seat) const;
  // The mean rating of their turns, if they have had any.
  [[nodiscard]] std::optional<int> score(Seat seat) const { return ratings_[seat].value(); }

 private:
  struct Sighting {
    int times = 0;
    int turn = 0;  // The latest.
  };
  struct Round {
    Layout layout;
    Rng marks;
    BySpot<std::optional<Seat>> taken_by;
    BySeat<BySpot<Sighting>> seen;
    Seat mover = Seat::a;
    std::optional<Spot> first;
    std::vector<Spot> candidates;
  };

  [[nodiscard]] Spot partner_of(Spot spot) const;
  [[nodiscard]] Clue clue_to(Spot wanted) const;
  [[nodiscard]] int rate_miss_after(Spot first) const;
  [[nodiscard]] std::span<const RoundResult> finished_rounds() const;
  void mark_candidates();
  void end_turn(const Flip& flip);

  Terms terms_;
  BySeat<Skill> skills_;
  BySeat<Handicap> handicaps_;
  Rng deals_;  // No move touches it, so none steers a later layout.
  Seat opener_;
  Round round_;
  std::vector<RoundResult> results_;
  BySeat<Mean> ratings_;
};

}  // namespace mythtrail::memory
