#include "game/rules/cards/card_file.h"

#include "game/rules/cards/catalog.h"
#include "game/rules/cards/price.h"
#include "tests/support/results.h"

namespace mythtrail::cards {
namespace {

Result<Card> card_with(std::string_view keys) {
  MT_ASSIGN(const CardFile file,
            read_card_file(fmt::format("cards: [{{id: x, name: X, {}}}]", keys), "cards.yaml"));
  return file.cards.at(0);
}

TEST(Price, OfAMonsterIsHalfItsStrengthRoundedUpPlusItsAbilities) {
  const std::pair<const char*, int> prices[] = {
      {"attack: 0, life: 1", 1},
      {"attack: 1, life: 1", 1},
      {"attack: 3, life: 4", 4},
      {"attack: 4, life: 4", 4},
      {"attack: 19, life: 1", 10},
      {"attack: 4, life: 4, taunt: true", 6},
      {"attack: 4, life: 4, taunt: false, sleep: 0", 4},
      {"attack: 3, life: 4, taunt: true, sleep: 2", 9},
  };
  for (const auto& [keys, price] : prices)
    EXPECT_EQ(stars(test::must(card_with(keys)), Rules::classic), price) << keys;
  for (const char* special : {"sleep", "confuse", "weaken", "poison"}) {
    for (const auto& [uses, extra] : {std::pair{1, 2}, {2, 3}, {3, 4}}) {
      EXPECT_EQ(stars(test::must(card_with(fmt::format("attack: 2, life: 2, {}: {}", special, uses))),
                      Rules::classic),
                2 + extra);
    }
  }
}

TEST(Price, OfEverySpell) {
  std::vector<std::pair<std::string, int>> prices = {
      {"damage: 1", 2},       {"damage: 2", 4},       {"damage: 3", 6},          {"damage: 4", 8},
      {"damage: 5", 9},       {"damage: 6", 10},      {"poison: 6/2", 5},        {"poison: 6/3", 4},
      {"poison: 9/3", 6},     {"lower_attack: 2", 4}, {"lower_attack: 4", 8},    {"lower_attack: half", 5},
      {"raise_attack: 2", 4}, {"raise_attack: 4", 8}, {"raise_attack: x1.5", 5}, {"raise_attack: x2", 10},
      {"draw: 2", 3},         {"draw: 4", 8},         {"cleanse: true", 3}};
  for (int life = 1; life <= 10; ++life) prices.emplace_back(fmt::format("heal: {}", life), life);
  for (const auto& [keys, price] : prices)
    EXPECT_EQ(stars(test::must(card_with(keys)), Rules::classic), price) << keys;
  EXPECT_EQ(spell_prices().size(), prices.size());
}

TEST(CardFile, ReadsEveryKey) {
  EXPECT_EQ(test::must(card_with("picture: t.png, story: Old., attack: 3, life: 4, taunt: yes, weaken: 2")),
            (Card{"x", "X", "t.png", "Old.", Monster{3, 4, true, Special::weaken, 2}}));
  EXPECT_EQ(*test::must(card_with("poison: 9/3")).spell(), (Spell{Effect::poison, 9, 3}));
}

TEST(CardFile, TakesValuesAsPeopleSpellThem) {
  const std::pair<const char*, const char*> same[] = {
      {"Raise Attack: '× 1,5'", "raise_attack: x1.5"},
      {"raise-attack: 2X", "raise_attack: x2"},
      {"raise_attack: +2", "raise_attack: 2"},
      {"POISON: 6 / 3", "poison: 6/3"},
      {"cleanse: Yes", "cleanse: true"},
      {"lower_attack: Half", "lower_attack: half"},
      {"damage: 2.0", "damage: 2"},
      {"damage: '02'", "damage: 2"},
      {"damage: 2, taunt: false, cleanse: no", "damage: 2"},
      {"attack: 1, life: 2, cleanse: false", "attack: 1, life: 2"},
  };
  for (const auto& [typed, clean] : same) EXPECT_EQ(card_with(typed), test::must(card_with(clean))) << typed;
}

TEST(CardFile, RefusesAnImpossibleCardWithItsReason) {
  const std::pair<std::string, const char*> cases[] = {
      {"attack: 10, life: 11", "would cost 11 stars"},
      {"attack: 8, life: 8, taunt: true, sleep: 1", "would cost 12 stars"},
      {"attack: 3, life: 0", "\"life\" cannot be \"0\""},
      {"attack: -1, life: 2", "\"attack\" cannot be \"-1\""},
      {"attack: 3", "\"life\" is missing"},
      {"attack: 1, life: 2, sleep: 4", "from 0 to 3"},
      {"attack: 1, life: 2, sleep: 1, weaken: 1", "at most one special"},
      {"attack: 1, life: 2, damage: 1", "only a spell has \"damage\""},
      {"damage: 7", "Write one of: 1, 2, 3, 4, 5, 6."},
      {"poison: 8/2", "Write one of: 6/2, 6/3, 9/3."},
      {"heal: 11", "cannot be \"11\""},
      {"damage: 1, heal: 1", "exactly one effect"},
      {"story: Nothing", "does nothing"},
      {"damage: 1, stars: 1", "\"stars\" is unknown"},
      {"damage: 1, story: " + std::string(301, 'a'), "at most 300 characters"},
      {"damage: 1, story: \"\\e[2J\"", "control characters"},
      {"damage: 1}, {id: X, name: Y, heal: 1", "already has the id"},
  };
  for (const auto& [keys, reason] : cases)
    EXPECT_TRUE(test::fails(card_with(keys), ErrorCode::invalid, reason)) << keys;
  EXPECT_TRUE(test::fails(read_card_file("title: A walk", "f"), ErrorCode::invalid, "no \"cards\" list"));
}

Result<std::vector<Card>> deck_written(std::string_view bytes) {
  files::Document document(bytes);
  std::vector<Card> deck = read_deck_cards(document.root(), built_in_cards());
  MT_TRY(document.faults().verdict("deck.yaml"));
  return deck;
}

TEST(CardFile, ReadsADeckOfKnownCardsAndTheRightSize) {
  EXPECT_EQ(deck_written("Yeti: 20"), std::vector(20, *find_card("yeti")));
  EXPECT_TRUE(test::fails(deck_written("[yeti, spark]"), ErrorCode::invalid, "this one has 2."));
  EXPECT_TRUE(test::fails(deck_written("{yeti: 30, spark: 1}"), ErrorCode::invalid, "this one has 31."));
  EXPECT_TRUE(test::fails(deck_written("yetti: 20"), ErrorCode::invalid, "Did you mean \"yeti\"?"));
}

}  // namespace
}  // namespace mythtrail::cards
