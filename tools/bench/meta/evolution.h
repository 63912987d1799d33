// An evolutionary search for the best deck of each style.
//
// One fight says little about one deck, so each is also credited to the cards in which that deck differs from
// its parent. Those ratings steer the next mutations, and decide whether a challenger replaces the best.
#pragma once

#include <vector>

#include "tools/bench/meta/games.h"
#include "tools/bench/meta/style.h"

namespace mythtrail::bench::meta {

// What one copy of a card, or a hero, is believed to add to the chance of winning.
struct Rating {
  double mean = 0;
  double variance = 0;
};

struct Elite {
  Style style;
  Lineup lineup;
  double win_rate = 0.5;        // Against the field, as last estimated.
  std::vector<Rating> ratings;  // In this deck, on top of the shared ones.
};

class Evolution {
 public:
  // With no `fixed_field`, the elites are the field that they play against.
  Evolution(Pool pool, std::vector<Entrant> fixed_field, std::uint64_t seed);

  // Plays a brood of mutants of each elite, and then its most promising challenger. Home-made cards that
  // did badly make way for variants of those that did well.
  void run_generation(Games& games);

  [[nodiscard]] const Pool& pool() const { return pool_; }
  [[nodiscard]] const std::vector<Elite>& elites() const { return elites_; }
  // By position in the pool, and then for each hero and two more parts.
  [[nodiscard]] const std::vector<Rating>& ratings() const { return shared_; }

 private:
  struct Trial {
    int elite;
    Lineup lineup;
  };
  struct Change {
    int part;  // A position in ratings().
    int copies;
  };

  // Parts that follow the cards and the heroes: how many spells a deck has, and how many stars it costs.
  [[nodiscard]] int spells_part() const { return static_cast<int>(shared_.size()) - 2; }
  [[nodiscard]] int stars_part() const { return spells_part() + 1; }

  // The belief about a card or a hero in one deck, drawn from its uncertainty if `daring`.
  [[nodiscard]] double guess(const Elite& elite, int part, bool daring);
  [[nodiscard]] Lineup mutant_of(const Elite& elite);
  [[nodiscard]] Lineup challenger_of(const Elite& elite);
  [[nodiscard]] std::vector<Change> changes(const Elite& elite, const Lineup& lineup) const;
  [[nodiscard]] double gain(const Elite& elite, const Lineup& lineup) const;
  [[nodiscard]] bool may_add(const Lineup& lineup, int card) const;
  void play(const std::vector<Trial>& trials, Games& games);
  void learn(const Trial& trial, double result);
  void renew_home_made_cards();

  Pool pool_;
  std::vector<Entrant> fixed_field_;
  Rng rng_;
  std::vector<Rating> shared_;
  std::vector<Elite> elites_;
};

}  // namespace mythtrail::bench::meta
