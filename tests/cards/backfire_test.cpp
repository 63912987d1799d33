#include "game/rules/cards/backfire.h"

#include <gtest/gtest.h>

namespace mythtrail::cards {
namespace {

TEST(Backfire, AHarmfulSpellDoesOnTheOwnSideOnly) {
  using enum Effect;
  for (const Rules rules : {Rules::classic, Rules::standard})
    for (const Spell& spell :
         {Spell{damage, 3}, special_poison, Spell{lower_attack, 2}, Spell{scale_attack, 50}}) {
      EXPECT_TRUE(backfires({.kind = spell}, rules, Aim::own_side));
      EXPECT_FALSE(backfires({.kind = spell}, rules, Aim::rival_side));
    }
}

TEST(Backfire, AHelpfulSpellDoesOnTheRivalsSideOnly) {
  using enum Effect;
  for (const Rules rules : {Rules::classic, Rules::standard})
    for (const Spell& spell : {Spell{heal, 3}, Spell{raise_attack, 2}, Spell{scale_attack, 150}}) {
      EXPECT_FALSE(backfires({.kind = spell}, rules, Aim::own_side));
      EXPECT_TRUE(backfires({.kind = spell}, rules, Aim::rival_side));
    }
}

TEST(Backfire, DrawingDoesOnlyWhereItCanBeAimed) {
  const Card map{.kind = Spell{Effect::draw, 2}};
  EXPECT_TRUE(backfires(map, Rules::classic, Aim::rival_side));
  EXPECT_FALSE(backfires(map, Rules::standard, Aim::rival_side));
}

TEST(Backfire, CleansingNeverDoes) {
  for (const Aim aim : {Aim::own_side, Aim::rival_side})
    EXPECT_FALSE(backfires({.kind = Spell{Effect::cleanse}}, Rules::classic, aim));
}

}  // namespace
}  // namespace mythtrail::cards
