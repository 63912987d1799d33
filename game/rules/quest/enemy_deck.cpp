#include "game/rules/quest/enemy_deck.h"

#include "game/rules/cards/catalog.h"

namespace mythtrail::quest {

cards::Deck enemy_deck(const Fight& fight) {
  cards::Deck deck = fight.deck.empty() ? cards::starter_deck() : cards::Deck{.cards = fight.deck};
  for (const cards::BuiltInDeck& built_in : cards::enemy_decks()) {
    if (built_in.deck.cards == deck.cards || built_in.former_cards == deck.cards)
      deck.hero = built_in.deck.hero;
  }
  if (!fight.hero.empty()) deck.hero = fight.hero;
  return deck;
}

}  // namespace mythtrail::quest
