#include "game/rules/cards/deck.h"

#include "game/rules/cards/catalog.h"
#include "game/rules/cards/codec.h"
#include "proto/game/cards.pb.h"
#include "tests/support/results.h"

namespace mythtrail::cards {
namespace {

Deck deck_of_twins(int size) {
  Deck deck{"Twins"};
  for (int i = 0; i < size; ++i) deck.cards.push_back({std::to_string(i / 2), "Twin", "", "", Monster{2, 2}});
  return deck;
}

TEST(Deck, HasTwentyToThirtyCards) {
  EXPECT_TRUE(test::fails(check(deck_of_twins(19), Rules::classic), ErrorCode::refused, "Add 1."));
  EXPECT_TRUE(check(deck_of_twins(20), Rules::classic));
  EXPECT_TRUE(check(deck_of_twins(30), Rules::classic));
  EXPECT_TRUE(test::fails(check(deck_of_twins(31), Rules::classic), ErrorCode::refused, "Take out 1."));
}

TEST(Deck, ForADuelHoldsAtMostTwoCopies) {
  Deck deck = deck_of_twins(20);
  EXPECT_TRUE(check(deck, Rules::duel));
  deck.cards.push_back(deck.cards[0]);
  EXPECT_TRUE(check(deck, Rules::classic));
  EXPECT_TRUE(test::fails(check(deck, Rules::duel), ErrorCode::refused, "has 3 of \"Twin\""));
}

TEST(Deck, ForADuelHoldsNoMonsterWithAttackMoreThanTwoAboveItsLife) {
  Deck deck = deck_of_twins(20);
  deck.cards[0].kind = Monster{5, 3};
  EXPECT_TRUE(check(deck, Rules::duel));
  deck.cards[0].kind = Monster{6, 3};
  EXPECT_TRUE(check(deck, Rules::classic));
  EXPECT_TRUE(test::fails(check(deck, Rules::duel), ErrorCode::refused, "attack 6 and life 3"));
}

TEST(Deck, HoldsOnlyRealCards) {
  Deck deck = deck_of_twins(20);
  deck.cards[0].kind = Monster{20, 20};
  EXPECT_TRUE(test::fails(check(deck, Rules::classic), ErrorCode::refused, "would cost 20 stars"));
}

TEST(StoredCards, ComeBackAsTheyWere) {
  for (const Card& card : built_in_cards()) {
    pb::Card message;
    encode(card, message);
    EXPECT_EQ(decode(message), card);
  }
  pb::Deck message;
  encode(starter_deck(), message);
  EXPECT_EQ(decode(message), starter_deck());
}

TEST(StoredCards, AreCheckedAgain) {
  pb::Card message;
  encode(*find_card("yeti"), message);
  message.mutable_monster()->set_attack(std::numeric_limits<int>::max());
  EXPECT_TRUE(test::fails(decode(message), ErrorCode::invalid, "no card costs more than 10"));
  message.mutable_monster()->set_attack(1);
  message.mutable_monster()->set_uses(2);
  EXPECT_TRUE(test::fails(decode(message), ErrorCode::invalid, "A special is"));
  message.mutable_spell()->set_effect(pb::Card::Spell::DAMAGE);
  message.mutable_spell()->set_amount(30);
  EXPECT_TRUE(test::fails(decode(message), ErrorCode::invalid, "no spell of this effect"));
  message.mutable_spell()->set_effect(static_cast<pb::Card::Spell::Effect>(99));
  EXPECT_TRUE(test::fails(decode(message), ErrorCode::too_new, "Update"));
}

TEST(StoredCards, KeepTheirIdentityForEver) {
  EXPECT_EQ(identity({"imp", "Imp", "", "Hi", Monster{3, 4, true, Special::sleep, 2}}),
            "3:imp3:Imp0:2:Him3,4,1,1,2");
  EXPECT_EQ(identity({"a", "B", "c", "", Spell{Effect::poison, 6, 3}}), "1:a1:B1:c0:s2,6,3");
}

}  // namespace
}  // namespace mythtrail::cards
