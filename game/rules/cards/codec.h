// Cards and decks as they are stored and sent. Decoding trusts nothing: what it returns has passed check().
#pragma once

#include "base/bytes.h"
#include "base/result.h"
#include "game/rules/cards/card.h"
#include "game/rules/cards/deck.h"

namespace mythtrail::pb {
class Ability;
class Card;
class Deck;
}  // namespace mythtrail::pb

namespace mythtrail::cards {

// A decoded ability still needs check(), which knows its bearer.
void encode(const Ability& ability, pb::Ability& message);
[[nodiscard]] Result<Ability> decode(const pb::Ability& message);

void encode(const Card& card, pb::Card& message);
[[nodiscard]] Result<Card> decode(const pb::Card& message);

// A deck may be unfinished, but not larger than max_deck_size.
void encode(const Deck& deck, pb::Deck& message);
[[nodiscard]] Result<Deck> decode(const pb::Deck& message);

// Bytes that are equal exactly if the cards are, on every device and in every version. Hash them for a key.
[[nodiscard]] Bytes identity(const Card& card);

}  // namespace mythtrail::cards
