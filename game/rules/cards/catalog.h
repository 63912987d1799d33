// The cards and decks that come with the game, read on first use from game/content. Thread-safe.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/rules/cards/card.h"
#include "game/rules/cards/deck.h"

namespace mythtrail::cards {

struct BuiltInDeck {
  std::string id;
  std::string story;
  std::string picture;  // The portrait of whoever plays it, as an id from the art pack.
  Deck deck;
};

// In the order of their files. Their ids are unique.
[[nodiscard]] const std::vector<Card>& built_in_cards();
// Null if there is none. Case makes no difference.
[[nodiscard]] const Card* find_card(std::string_view id);

// What a new player owns: the deck with the id `starter`.
[[nodiscard]] const Deck& starter_deck();
// Every deck but the starter and those whose id begins with `tutorial`.
[[nodiscard]] const std::vector<BuiltInDeck>& enemy_decks();
// Any built-in deck. Null if there is none. Case makes no difference.
[[nodiscard]] const BuiltInDeck* find_deck(std::string_view id);

}  // namespace mythtrail::cards
