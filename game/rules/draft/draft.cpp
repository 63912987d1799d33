#include "game/rules/draft/draft.h"

#include <algorithm>

#include "game/rules/cards/catalog.h"
#include "game/rules/cards/standard.h"

namespace mythtrail::drafting {

std::size_t Draft::choices() const {
  if (done()) return 0;
  return offer() != nullptr ? offer()->size() : cards::heroes().size();
}

void Draft::take(std::size_t choice) {
  MT_CHECK(choice < choices());
  if (const Offer* laid_out = offer()) {
    deck.cards.push_back(*laid_out->at(choice));
  } else {
    deck.hero = cards::heroes()[choice].id;
  }
}

int count_of(cards::Tribe tribe, const std::vector<cards::Card>& cards) {
  return static_cast<int>(
      std::ranges::count(cards, tribe, [](const cards::Card& card) { return cards::design_of(card).tribe; }));
}

}  // namespace mythtrail::drafting
