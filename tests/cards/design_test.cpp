// Cards under the standard rules: their files, stored form, words and prices.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "game/content/art/manifest.h"
#include "game/rules/cards/card_file.h"
#include "game/rules/cards/codec.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"
#include "proto/game/cards.pb.h"
#include "tests/support/results.h"

namespace mythtrail::cards {
namespace {

Result<CardFile> read_one(std::string_view keys) {
  return read_card_file(fmt::format("cards: [{{id: a, name: A, {}}}]", keys), "a.yaml");
}

Card card_of(std::string_view keys) {
  return test::must(read_one(keys)).cards.at(0);
}

TEST(Designs, AreReadHoweverTheyAreTyped) {
  const Card clean = card_of(
      "attack: 2, life: 3, tribe: sea, swift: true, abilities: [{when: kin joins, damage: 1, target: rival "
      "hero}]");
  EXPECT_EQ(rules_text(clean, Rules::standard), "Swift. Sea joins: 1 damage to the rival.");
  EXPECT_EQ(card_of("Attack: 2, LIFE: 3, Tribe: Sea, swift: Yes, thorns: no, abilities: {When: Kin-Joins, "
                    "Damage: 1, target: rival_hero}"),
            clean);
  EXPECT_EQ(rules_text(card_of("abilities: [{damage: 2}, {draw: 1}]"), Rules::standard),
            "2 damage to any target. Draw 1 card.");
}

TEST(Designs, NameATargetOnceAndOnlyWhereItIsTheSame) {
  using enum Effect;
  using enum Target;
  constexpr Trigger cast = Trigger::cast;
  const std::pair<Abilities, const char*> cases[] = {
      {{{cast, damage, 2, chosen}, {cast, sleep, 0, chosen_monster}}, "2 damage and sleep for a monster."},
      {{{cast, poison, 1, enemies}, {cast, confuse, 0, enemies}}, "Poison 1 and confusion for all enemies."},
      {{{cast, damage, 1, chosen}, {cast, banish, 0, chosen_monster}},
       "1 damage to a monster. Banish the same."},
      {{{cast, damage, 2, chosen}, {cast, damage, 1, rival_hero}}, "2 damage to any target, 1 to the rival."},
      {{{cast, draw, 1, own_hero}, {cast, heal, 2, own_hero}}, "Draw 1 card. +2 life for you."},
      {{{cast, damage, 1, weakest_enemy}, {cast, sleep, 0, weakest_enemy}},
       "1 damage to weakest enemy. Sleep for weakest enemy."},
      {{{Trigger::hurt, raise_attack, 1, itself}}, "Hurt: +1 attack."},
  };
  for (const auto& [abilities, text] : cases)
    EXPECT_EQ(fmt::to_string(fmt::join(ability_sentences({.abilities = abilities}), " ")), text);
}

TEST(Designs, ThatMakeNoSenseAreRefusedWithTheCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"tribe: sea", "does nothing"},
      {"tribe: moon, attack: 1, life: 1", "moon"},
      {"attack: 1, swift: true", "life of at least 1"},
      {"attack: 1, life: 1, swift: true, taunt: true, drain: true", "at most 2 keywords"},
      {"attack: 1, life: 1, tribe: sea, sleep: 1", "under \"abilities\""},
      {"attack: 1, life: 1, abilities: [{damage: 1}]", "when"},
      {"attack: 1, life: 1, abilities: [{when: kin joins, draw: 1}]", "Give it a tribe"},
      {"attack: 1, life: 1, abilities: [{when: falls, damage: 1, target: chosen}]", "cannot have the target"},
      {"attack: 1, life: 1, abilities: [{when: falls, draw: 1}, {when: hurt, draw: 1}]",
       "at most one ability"},
      {"abilities: [{heal: 2, target: rival hero}]", "cannot have the target"},
      {"abilities: [{damage: 9}]", "cannot be 9"},
      {"abilities: [{damage: 1, heal: 1}]", "exactly one effect"},
      {"abilities: [{sleep: no}]", "cannot be off"},
      {"abilities: [{draw: 1}, {heal: 1}, {damage: 1}]", "a spell two"},
      {"abilities: [{banish: true, target: enemies}]", "no card costs more than 10"},
  };
  for (const auto& [keys, cause] : cases)
    EXPECT_TRUE(test::fails(read_one(keys), ErrorCode::invalid, cause)) << keys;
}

TEST(Designs, AreStoredWithTheCardAndCheckedAgain) {
  const Card card =
      card_of("attack: 2, life: 3, taunt: true, tribe: fire, abilities: [{when: falls, draw: 1}]");
  pb::Card message;
  encode(card, message);
  EXPECT_EQ(decode(message), card);
  EXPECT_EQ(identity(card), "1:a1:A0:0:m2,3,1,0,0d2,3,2,1a3,6,1,4");

  const auto edited = [&](auto edit) {
    pb::Card copy = message;
    edit(*copy.mutable_design());
    return decode(copy);
  };
  EXPECT_TRUE(test::fails(edited([](auto& it) { it.set_attack(200); }), ErrorCode::invalid, "would cost"));
  EXPECT_TRUE(test::fails(edited([](auto& it) { it.set_attack(258); }), ErrorCode::too_new, "Update"));
  EXPECT_TRUE(test::fails(edited([](auto& it) { it.set_tribe(6); }), ErrorCode::too_new, "Update"));
  EXPECT_TRUE(test::fails(edited([](auto& it) { it.set_keywords(64); }), ErrorCode::too_new, "Update"));
  EXPECT_TRUE(test::fails(edited([](auto& it) { it.mutable_abilities(0)->set_effect(15); }),
                          ErrorCode::too_new, "Update"));
}

TEST(Designs, EveryClassicCardHasOne) {
  std::vector<Card> all;
  for (const SpellPrice& row : spell_prices()) all.push_back({.kind = row.spell});
  for (const Special special : {Special::sleep, Special::confuse, Special::weaken, Special::poison})
    all.push_back({.kind = Monster{3, 4, true, special, 2}});
  all.push_back({.kind = Monster{19, 1}});
  for (const Card& card : all) {
    EXPECT_TRUE(check(design_of(card))) << rules_text(card, Rules::classic);
    EXPECT_LE(stars(card, Rules::standard), max_stars);
  }
  EXPECT_EQ(rules_text(all[all.size() - 2], Rules::standard),
            "Taunt. Arrives: Poison 1 for strongest enemy.");
}

TEST(Designs, ACopyOfABuiltInCardIsHomeMadeAndCountsAsACopy) {
  const Card& yeti = *find_card("yeti");
  Card renamed = yeti;
  renamed.name = "Yeti Two";
  EXPECT_FALSE(is_built_in(renamed));
  set_design(renamed, design_of(*find_card("piglet")));
  EXPECT_GE(stars(renamed, Rules::standard), stars(*find_card("piglet"), Rules::standard));

  std::vector<Card> deck = starter_deck().cards;
  deck.push_back(renamed);
  EXPECT_TRUE(duel_faults(deck, Pool::any).empty());
  EXPECT_EQ(duel_faults(deck, Pool::built_in).size(), 1);
  deck.push_back(renamed);
  EXPECT_EQ(duel_faults(deck, Pool::any).size(), 1);
}

TEST(BuiltInDesigns, AreManyAndOfManyKinds) {
  std::set<Design> kinds;
  for (const Card& card : built_in_cards()) {
    ASSERT_TRUE(is_built_in(card)) << card.id;
    Design kind = design_of(card);
    EXPECT_EQ(kind.is_monster, card.monster() != nullptr) << card.id;
    EXPECT_LE(stars_for(appraise(kind, Origin::built_in).total(), Origin::built_in), max_stars) << card.id;
    kind.attack = kind.life = kind.abilities[0].amount = kind.abilities[1].amount = 0;
    kind.tribe = Tribe::none;
    kinds.insert(kind);
  }
  EXPECT_GE(built_in_cards().size(), 130);
  EXPECT_GE(kinds.size(), 50);
}

// Whatever their tribes.
bool is_at_least_as_good(const Card& card, const Card& other) {
  const Design one = design_of(card);
  const Design two = design_of(other);
  const auto is_matched = [&](const Ability& wanted) {
    return std::ranges::any_of(one.abilities, [&](const Ability& it) {
      const bool aims_as_well = it.target == wanted.target ||
                                (it.target == Target::chosen && wanted.target == Target::chosen_monster);
      const bool as_strong =
          it.effect == Effect::scale_attack ? it.amount == wanted.amount : it.amount >= wanted.amount;
      return it.when == wanted.when && it.effect == wanted.effect && aims_as_well && as_strong;
    });
  };
  return one.is_monster == two.is_monster && stars(card, Rules::standard) <= stars(other, Rules::standard) &&
         one.attack >= two.attack && one.life >= two.life && (two.keywords - one.keywords).empty() &&
         std::ranges::all_of(two.abilities, is_matched);
}

TEST(BuiltInDesigns, NoneIsStrictlyWorseThanAnother) {
  for (const Card& card : built_in_cards()) {
    for (const Card& other : built_in_cards())
      EXPECT_EQ(is_at_least_as_good(card, other), card == other) << card.id << " and " << other.id;
  }
}

TEST(Heroes, EachHasAPortraitOfTheirOwnAndATribe) {
  std::set<std::string> pictures;
  for (const Card& card : built_in_cards()) pictures.insert(card.picture);
  std::set<Tribe> led;
  for (const Hero& hero : heroes()) {
    EXPECT_TRUE(pictures.insert(hero.picture).second) << hero.id;
    EXPECT_NE(art::find_picture(hero.picture), nullptr) << hero.id;
    EXPECT_NE(art::find_picture(hero.power.picture), nullptr) << hero.id;
    led.insert(hero.tribe);
  }
  EXPECT_EQ(led.size(), tribes().size() - 1);
}

}  // namespace
}  // namespace mythtrail::cards
