// One player's way along a trail.
#pragma once

#include <optional>

#include "game/rules/expedition/trail.h"
#include "game/rules/fight/fight.h"
#include "game/rules/fight/perks.h"

namespace mythtrail::expedition {

inline constexpr fight::Seat own_seat = fight::Seat::a;
inline constexpr fight::Seat foe_seat = fight::Seat::b;

struct Seeds {
  std::uint64_t trail = 0;  // Decides the enemies, the starting deck and the offers,
  std::uint64_t luck = 0;   // and this the coins, the draws and the enemies' whims.

  bool operator==(const Seeds&) const = default;
};

struct Pick {
  std::uint32_t place = 0;  // In the offer.

  bool operator==(const Pick&) const = default;
};

// What the player does. Enemies take no steps: they answer by themselves, so nobody can move for them.
using Step = std::variant<Pick, fight::Move>;

enum class Phase : std::uint8_t { picking, fighting, won, lost };

// It follows from its seeds, hero and steps alone, on any device. Copyable.
class Run {
 public:
  // `hero` is one of cards::heroes().
  Run(Seeds seeds, const cards::Hero& hero);

  // Takes the step, lets the enemy move until it is the player's turn, and tells what happened in the fight.
  // A fight that is lost, drawn or given up ends the run. A refused step changes nothing.
  Result<fight::Events> take(const Step& step);

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] bool over() const { return phase_ == Phase::won || phase_ == Phase::lost; }
  [[nodiscard]] std::size_t wins() const { return wins_; }
  // The index of the fight that is next or under way, or else was the last.
  [[nodiscard]] std::size_t stage() const { return std::min(wins_, stages.size() - 1); }
  // For each fight that is over: its stage's points and the life left, or else the life taken from the enemy.
  [[nodiscard]] const std::vector<int>& points_by_fight() const { return points_; }
  [[nodiscard]] int points() const;

  [[nodiscard]] const Foes& foes() const { return foes_; }
  // While picking.
  [[nodiscard]] const Offer& offer() const { return offers_.at(stage()); }
  [[nodiscard]] const cards::Hero& hero() const { return *hero_; }
  [[nodiscard]] const cards::Deck& deck() const { return deck_; }
  [[nodiscard]] const std::vector<const Relic*>& relics() const { return relics_; }
  // That the hero begins a fight with.
  [[nodiscard]] int life() const;
  // The player's relics or the enemy's trick in the fight of `stage`, named in the player's language.
  [[nodiscard]] std::vector<fight::NamedPerk> named_perks(fight::Seat seat, std::size_t stage) const;

  // The latest fight, and all that has happened in it. There is none before the first pick.
  [[nodiscard]] const fight::Fight& fight() const;
  [[nodiscard]] const fight::Events& history() const { return history_; }

  [[nodiscard]] Seeds seeds() const { return seeds_; }
  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

 private:
  Result<> pick(Pick pick);
  Result<> play(fight::Move move);
  Result<> play_for_either(fight::Move move);
  void begin_fight();
  void let_the_foe_move();
  void count_the_fight();

  Seeds seeds_;
  const cards::Hero* hero_;
  Foes foes_;
  Offers offers_;
  cards::Deck deck_;
  std::vector<const Relic*> relics_;
  Rng luck_;
  Rng whim_;
  std::optional<fight::Fight> fight_;
  fight::Events history_;
  Phase phase_ = Phase::picking;
  std::size_t wins_ = 0;
  std::vector<int> points_;
  std::vector<Step> steps_;
};

}  // namespace mythtrail::expedition
