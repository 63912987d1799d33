// The cards that a search may use, and decks of them.
#pragma once

#include <vector>

#include "base/rng.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/fight/faces.h"

namespace mythtrail::bench::meta {

struct PoolCard {
  cards::Card card;
  fight::Face face;
  bool is_home_made = false;
};

struct Pool {
  cards::Rules rules = cards::Rules::standard;
  std::vector<PoolCard> cards;

  // Every built-in card that a duel under `rules` allows.
  static Pool of(cards::Rules rules);
};

// A deck as positions in a pool and in cards::heroes().
struct Lineup {
  int hero = 0;
  std::vector<int> cards;

  [[nodiscard]] int copies_of(int card) const;
};

// The pool must have all of its cards.
[[nodiscard]] Lineup lineup_of(const cards::Deck& deck, const Pool& pool);
[[nodiscard]] cards::Deck deck_of(const Lineup& lineup, const Pool& pool);

// A home-made card whose attack and life are as high as its price allows: from nothing, or with one part of
// `parent` changed.
[[nodiscard]] PoolCard invented_card(Rng& rng);
[[nodiscard]] PoolCard varied_card(const cards::Design& parent, Rng& rng);

}  // namespace mythtrail::bench::meta
