// The computer player's drafting. `rng` only decides between choices that are about equally good.
#pragma once

#include "game/rules/draft/draft.h"

namespace mythtrail::drafting {

// Which card of `offer` suits a deck that holds `taken`, which may have any size. It weighs what a card does
// against its stars, and looks after the curve, the share of spells and the tribes.
[[nodiscard]] std::size_t computer_pick(const Offer& offer, const std::vector<cards::Card>& taken, Rng& rng);

// For Draft::take(), while the draft is not done. The hero is that of the deck's largest tribe.
[[nodiscard]] std::size_t computer_pick(const Draft& draft, Rng& rng);

// A whole draft, with its hero: `computer_deck(offers(rng), rng)`.
[[nodiscard]] cards::Deck computer_deck(const Offers& offers, Rng& rng);

}  // namespace mythtrail::drafting
