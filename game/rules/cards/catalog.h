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
  // What it had in 0.1.0, if its hero is not the first one. A quest stores the cards, and not the name.
  std::vector<Card> former_cards;
};

enum class Rarity : std::uint8_t { common, rare, epic };

// What the catalog knows of one of its cards. It is no part of the card, so a card that was collected under
// the classic rules is the same card under the standard ones.
struct BuiltIn {
  Design design;
  Rarity rarity = Rarity::common;
};

// Who leads a deck under the standard rules.
struct Hero {
  std::string id;
  std::string name;
  std::string picture;
  std::string story;
  Tribe tribe = Tribe::none;  // That its power suits best.
  Card power;                 // A spell that can be cast once in every turn, for power_stars.
};
inline constexpr int power_stars = 2;

// In the order of their files. Their ids are unique.
[[nodiscard]] const std::vector<Card>& built_in_cards();
// Null if there is none. Case makes no difference.
[[nodiscard]] const Card* find_card(std::string_view id);

// Null for a home-made card, even one that has a built-in card's id.
[[nodiscard]] const BuiltIn* built_in_facts(const Card& card);
[[nodiscard]] inline bool is_built_in(const Card& card) {
  return built_in_facts(card) != nullptr;
}

// What Effect::summon brings. It is in no deck.
[[nodiscard]] const Card& ant_card();

[[nodiscard]] const std::vector<Hero>& heroes();
// Null if there is none. An empty id gives the first.
[[nodiscard]] const Hero* find_hero(std::string_view id);

// What a new player owns: the deck with the id `starter`.
[[nodiscard]] const Deck& starter_deck();
// Every deck but the starter and those whose id begins with `tutorial`.
[[nodiscard]] const std::vector<BuiltInDeck>& enemy_decks();
// Any built-in deck. Null if there is none. Case makes no difference.
[[nodiscard]] const BuiltInDeck* find_deck(std::string_view id);

}  // namespace mythtrail::cards
