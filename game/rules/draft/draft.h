#pragma once

#include "game/rules/draft/offers.h"

namespace mythtrail::drafting {

// One player's way through a draft: a card of each offer in turn, and then one of cards::heroes().
struct Draft {
  Offers offers;
  cards::Deck deck;  // So far. It has no hero until the last pick.

  [[nodiscard]] bool done() const { return !deck.hero.empty(); }
  [[nodiscard]] std::size_t picks() const { return deck.cards.size() + (done() ? 1 : 0); }
  // Null once all cards are picked.
  [[nodiscard]] const Offer* offer() const { return picks() < offers.size() ? &offers[picks()] : nullptr; }
  // How many the next pick has. None once it is done.
  [[nodiscard]] std::size_t choices() const;
  // `choice` is below choices().
  void take(std::size_t choice);
};

[[nodiscard]] int count_of(cards::Tribe tribe, const std::vector<cards::Card>& cards);

}  // namespace mythtrail::drafting
