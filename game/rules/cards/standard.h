// Every card has a meaning and a price under the standard rules.
#pragma once

#include "base/result.h"
#include "game/rules/cards/card.h"
#include "game/rules/cards/grammar.h"

namespace mythtrail::cards {

// A built-in card's design is in the catalog, and a home-made one may carry its own. Any other is read from
// its classic numbers, with a special as an ability on arrival.
[[nodiscard]] Design design_of(const Card& card);

// Gives `card` that design, and for the classic rules the nearest thing that they know.
void set_design(Card& card, const Design& design);

// Built-in cards were balanced one by one. Whoever makes a card can push every number to the edge of a price,
// and pick abilities that feed each other, and pays for that.
enum class Origin : std::uint8_t { built_in, home_made };

// What each part of a design that has passed check() adds to its price.
struct Appraisal {
  Points body = 0;
  Points keywords = 0;
  Points abilities = 0;

  [[nodiscard]] Points total() const { return body + keywords + abilities; }
};
[[nodiscard]] Appraisal appraise(const Design& design, Origin origin = Origin::home_made);

// The stars that so many points cost, which may be more than max_stars.
[[nodiscard]] int stars_for(Points points, Origin origin);

// The price of a home-made design, or why there can be no such card.
[[nodiscard]] Result<int> price(const Design& design);

}  // namespace mythtrail::cards
