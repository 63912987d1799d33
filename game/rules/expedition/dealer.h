// Choosing built-in cards for an expedition's decks and offers.
#pragma once

#include <vector>

#include "base/rng.h"
#include "game/rules/cards/catalog.h"

namespace mythtrail::expedition {

struct Wish {
  bool monster = true;
  int stars = 1;
  cards::Tribe tribe = cards::Tribe::none;
  cards::Rarity commonest = cards::Rarity::common;
  cards::Rarity rarest = cards::Rarity::epic;
};

// Hands out the card that comes nearest to each wish, and prefers those that it has not handed out before. So
// it goes on working whatever the cards cost. Its answers follow from `rng`, the wishes and the catalog.
class Dealer {
 public:
  explicit Dealer(Rng& rng);

  // One of cards::built_in_cards().
  [[nodiscard]] const cards::Card& deal(const Wish& wish);
  // It will not hand out a card with this picture.
  void withhold(std::string_view picture);

 private:
  struct Candidate {
    const cards::Card* card;
    const cards::BuiltIn* facts;
    int stars;
    int dealt = 0;

    [[nodiscard]] int distance_from(const Wish& wish) const;
  };

  std::vector<Candidate> pool_;
};

}  // namespace mythtrail::expedition
