// What a draft lays out: offers of three built-in cards, of each of which a player takes one.
#pragma once

#include <array>
#include <vector>

#include "base/rng.h"
#include "game/rules/cards/deck.h"

namespace mythtrail::drafting {

inline constexpr std::size_t offer_count = cards::min_deck_size;

// The cards are those of cards::built_in_cards().
using Offer = std::array<const cards::Card*, 3>;
using Offers = std::vector<Offer>;

// offer_count of them, with no card twice. The cards of one offer cost about the same and are of different
// tribes, so that any picks make a playable deck, with some spells. Two devices must agree on the result: it
// follows from `rng` and the catalog alone.
[[nodiscard]] Offers offers(Rng& rng);

}  // namespace mythtrail::drafting
