// The cards and decks that come with the game.
#include <gtest/gtest.h>

#include <set>

#include "game/content/art/manifest.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::cards {
namespace {

TEST(Content, CoversEveryAbilityAndEffect) {
  int monsters = 0;
  int spells = 0;
  int taunts = 0;
  std::set<std::pair<Special, int>> specials;
  std::set<Spell> effects;
  for (const Card& card : built_in_cards()) {
    if (const Monster* monster = card.monster()) {
      ++monsters;
      taunts += monster->taunt ? 1 : 0;
      if (monster->uses > 0) specials.emplace(monster->special, monster->uses);
    } else {
      ++spells;
      effects.insert(*card.spell());
    }
  }
  EXPECT_GE(monsters, 60);
  EXPECT_GE(spells, 25);
  EXPECT_GT(taunts, 0);
  EXPECT_EQ(specials.size(), 4 * 3);
  for (const SpellPrice& row : spell_prices()) {
    const bool is_one_of_ten_heals = row.spell.effect == Effect::heal && row.stars > 1;
    EXPECT_TRUE(is_one_of_ten_heals || effects.contains(row.spell)) << row.key << ": " << row.value;
  }
}

TEST(Content, GivesEachCardItsOwnIdNamePictureAndStory) {
  for (const auto field : {&Card::id, &Card::name, &Card::picture, &Card::story}) {
    std::set<std::string> seen{""};
    for (const Card& card : built_in_cards()) EXPECT_TRUE(seen.insert(card.*field).second) << card.id;
  }
  for (const Card& card : built_in_cards()) {
    EXPECT_EQ(find_card(card.id), &card);
    EXPECT_NE(art::find_picture(card.picture), nullptr) << card.id;
  }
}

TEST(Content, DecksAreFitForDuels) {
  EXPECT_TRUE(deck_faults(starter_deck().cards, Rules::duel).empty());
  EXPECT_GE(enemy_decks().size(), 5);
  for (const BuiltInDeck& enemy : enemy_decks()) {
    EXPECT_EQ(deck_faults(enemy.deck.cards, Rules::duel), std::vector<std::string>()) << enemy.id;
    EXPECT_NE(art::find_picture(enemy.picture), nullptr) << enemy.id;
  }
}

TEST(Wording, SaysWhatACardDoes) {
  const Card troll{"t", "T", "", "", Monster{3, 4, true, Special::sleep, 2}};
  EXPECT_EQ(rules_text(troll, Rules::classic), "Taunt. Sleep, 2 uses.");
  EXPECT_EQ(rules_text(*find_card("toadstool"), Rules::classic), "Poison: 3 damage a turn, for 3 turns.");
  EXPECT_EQ(rules_text(*find_card("yeti"), Rules::classic), "");
  EXPECT_EQ(explanation(*find_card("yeti"), Rules::classic), "Attacks once a turn for 7 damage.");
}

}  // namespace
}  // namespace mythtrail::cards
