// Help with building a deck for the standard rules.
#pragma once

#include <array>
#include <vector>

#include "game/rules/cards/deck.h"

namespace mythtrail::progress {

// How many cards cost 1 star, 2 stars and so on. The last count has all dearer cards too.
using CostCurve = std::array<int, 7>;
[[nodiscard]] std::size_t place_on_curve(const cards::Card& card);
[[nodiscard]] CostCurve cost_curve(const std::vector<cards::Card>& cards);

// `deck` with as many of `spare` as make it complete, if there are so many. They round out its curve, with
// some spells and a liking for its hero's tribe. What a ladder duel would refuse is taken last.
[[nodiscard]] cards::Deck filled_up(cards::Deck deck, std::vector<cards::Card> spare);

}  // namespace mythtrail::progress
