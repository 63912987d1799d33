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
  // With no `fixed_field`, the elites' mutants play each other.
  Evolution(Pool pool, std::vector<Entrant> fixed_field, std::uint64_t seed);

  // In place of a deck by chance, which would lose to a strong field too often to learn anything.
  void start_from(std::string_view style, const Lineup& lineup);

  // Plays a brood of mutants of each elite, and then its most promising challenger. Home-made cards that
  // did badly make way for variants of those that did well.
  void run_generation(Games& games);

  [[nodiscard]] const Pool& pool() const { return pool_; }
  [[nodiscard]] const std::vector<Elite>& elites() const { return elites_; }
  // What the first copy of a card of the pool, or a hero after those, is believed to add to that deck.
  [[nodiscard]] double belief(const Elite& elite, int part) const;

 private:
  struct Trial {
    int elite;
    Lineup lineup;
  };
  struct Change {
    int part;  // A position among the ratings: the cards, the heroes, and three more parts.
    int copies;
  };

  // Those three: how many second copies a deck has, how many spells, and how many stars it costs.
  [[nodiscard]] int pairs_part() const { return static_cast<int>(shared_.size()) - 3; }
  [[nodiscard]] int spells_part() const { return pairs_part() + 1; }
  [[nodiscard]] int stars_part() const { return pairs_part() + 2; }

  // The belief, drawn from its uncertainty.
  [[nodiscard]] double guess(const Elite& elite, int part);
  // What a card adds beside that if it makes `copies` in the deck.
  [[nodiscard]] double for_copies(const Elite& elite, int copies) const;
  [[nodiscard]] Lineup mutant_of(const Elite& elite);
  [[nodiscard]] Lineup challenger_of(const Elite& elite);
  [[nodiscard]] std::vector<Change> changes(const Elite& elite, const Lineup& lineup) const;
  [[nodiscard]] double gain(const Elite& elite, const Lineup& lineup) const;
  [[nodiscard]] bool may_add(const Lineup& lineup, int card) const;
  void play(std::vector<Trial> trials, Games& games);
  // How much more than half of its fights against the field the trial's deck is believed to win.
  [[nodiscard]] double edge(const Trial& trial) const;
  void learn(const Trial& trial, double surprise);
  void renew_home_made_cards();

  Pool pool_;
  std::vector<Entrant> fixed_field_;
  Rng rng_;
  std::vector<Rating> shared_;
  std::vector<Elite> elites_;
};

}  // namespace mythtrail::bench::meta
