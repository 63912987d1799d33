// Specials and spells.
#include "tests/fight/table.h"

namespace mythtrail::fight {
namespace {

// A fresh monster of the player to move uses it.
void inflict(Table& table, Special special, Place target) {
  table.play(Move::special(table.put(table.state.to_move, {1, 5, false, special, 1}).slot, target));
}

// Of 400 tries from the same position.
int fumbles(const Table& table, Move move) {
  int count = 0;
  for (int seed = 0; seed < 400; ++seed) {
    Table copy = table;
    copy.chance = Rng(seed);
    count += copy.play(move).front().kind == Event::Kind::fumbled ? 1 : 0;
  }
  return count;
}

TEST(Special, TakesThePlaceOfTheAttackAndCostsAUseAndALife) {
  Table table;
  const Place witch = table.put(Seat::a, {2, 4, false, Special::weaken, 2});
  const Move weaken = Move::special(witch.slot, table.put(Seat::b, {8, 8}));
  table.play(weaken);
  EXPECT_EQ(table.life(witch), 3);
  EXPECT_TRUE(table.refuses(Move::attack(witch.slot, hero_b), "already acted"));
  table.pass(2);
  table.play(weaken);
  table.pass(2);
  EXPECT_TRUE(table.refuses(weaken, "used up"));
}

TEST(Special, NeedsTwoLife) {
  Table table;
  EXPECT_TRUE(table.refuses(Move::special(table.put(Seat::a, {1, 1, false, Special::poison, 1}).slot, hero_b),
                            "at least 2"));
  table.play(Move::special(table.put(Seat::a, {1, 2, false, Special::poison, 1}).slot, hero_b));
}

TEST(Special, AimsAtAHeroOnlyIfItIsPoison) {
  Table table;
  for (const Special special : {Special::sleep, Special::confuse, Special::weaken}) {
    EXPECT_TRUE(table.refuses(Move::special(table.put(Seat::a, {1, 5, false, special, 1}).slot, hero_b),
                              "only on monsters"));
  }
}

TEST(Sleep, LastsThroughItsOwnersNextTurnAndSwitchesTauntOff) {
  Table table;
  const Place guard = table.put(Seat::b, {2, 6, true});
  inflict(table, Special::sleep, guard);
  table.play(Move::attack(table.put(Seat::a, {1, 1}).slot, hero_b));
  table.play(Move::attack(table.put(Seat::a, {1, 1}).slot, guard));
  table.pass();
  EXPECT_TRUE(table.refuses(Move::attack(guard.slot, hero_a), "asleep"));
  table.pass();
  EXPECT_TRUE(table.refuses(Move::attack(0, hero_b), "taunt"));
  table.pass();
  table.play(Move::attack(guard.slot, hero_a));
}

TEST(Sleep, IsRenewedAndNotAdded) {
  Table table;
  const Place victim = table.put(Seat::b, {2, 6});
  inflict(table, Special::sleep, victim);
  inflict(table, Special::sleep, victim);
  table.pass(2);
  EXPECT_FALSE(table.state.is_asleep(victim));
}

TEST(Confusion, TurnsHalfOfTheActionsOfTwoTurnsOnTheMonsterItself) {
  Table table;
  const Place victim = table.put(Seat::b, {2, 6});
  const Move attack = Move::attack(victim.slot, hero_a);
  inflict(table, Special::confuse, victim);
  inflict(table, Special::confuse, victim);
  table.pass();
  EXPECT_NEAR(fumbles(table, attack), 200, 35);
  table.pass(2);
  EXPECT_NEAR(fumbles(table, attack), 200, 35);
  table.pass(2);
  EXPECT_EQ(fumbles(table, attack), 0);
}

TEST(Confusion, IsRenewed) {
  Table table;
  const Place victim = table.put(Seat::b, {2, 6});
  inflict(table, Special::confuse, victim);
  table.pass(2);
  inflict(table, Special::confuse, victim);
  table.pass(3);
  EXPECT_TRUE(table.state.is_confused(victim));
  table.pass();
  EXPECT_FALSE(table.state.is_confused(victim));
}

TEST(Confusion, MakesAnAttackOrASpecialLandOnOneOfTheTwo) {
  Table table;
  const Place victim = table.put(Seat::b, {2, 6, false, Special::poison, 1});
  inflict(table, Special::confuse, victim);
  table.pass();
  for (int seed = 0; seed < 16; ++seed) {
    table.chance = Rng(seed);
    Table attacked = table;
    const bool fumbled =
        attacked.play(Move::attack(victim.slot, hero_a)).front().kind == Event::Kind::fumbled;
    EXPECT_EQ(attacked.life(victim), fumbled ? 4 : 6);
    EXPECT_EQ(attacked.life(hero_a), fumbled ? 30 : 28);
    Table poisoned = table;
    poisoned.play(Move::special(victim.slot, hero_a));
    EXPECT_EQ(poisoned.state.at(fumbled ? victim : hero_a).poison_left(), 6);
  }
}

TEST(Weaken, HalvesAttackForGoodRoundingUp) {
  Table table;
  const Place victim = table.put(Seat::b, {7, 7});
  inflict(table, Special::weaken, victim);
  table.pass(10);
  EXPECT_EQ(table.attack(victim), 4);
}

std::vector<int> life_in_own_turns(Table table, Place victim) {
  std::vector<int> lives;
  for (table.pass(); lives.size() < 4; table.pass(2)) lives.push_back(table.life(victim));
  return lives;
}

TEST(Poison, TicksInEqualPartsAtTheStartOfTheVictimsTurnsAndAddsUp) {
  Table table;
  inflict(table, Special::poison, hero_b);
  EXPECT_EQ(table.life(hero_b), 30);
  EXPECT_EQ(life_in_own_turns(table, hero_b), (std::vector{28, 26, 24, 24}));
  table.cast({Effect::poison, 6, 2}, hero_b);
  EXPECT_EQ(life_in_own_turns(table, hero_b), (std::vector{25, 20, 18, 18}));
  const Place monster = table.put(Seat::b, {1, 11});
  table.cast({Effect::poison, 9, 3}, monster);
  EXPECT_EQ(life_in_own_turns(table, monster), (std::vector{8, 5, 2, 2}));
}

TEST(Poison, TicksBeforeTheDraw) {
  Table table;
  table.stock_pile(Seat::b, 1);
  table.set_life(Seat::b, 2);
  inflict(table, Special::poison, hero_b);
  table.pass();
  EXPECT_EQ(table.state.winner(), Seat::a);
  EXPECT_EQ(table.side(Seat::b).hand_size, 0);
}

TEST(AttackChanges, ApplyInOrderRoundUpAndStopAtZero) {
  Table table;
  const Place monster = table.put(Seat::a, {3, 3});
  const std::pair<Spell, int> steps[] = {{{Effect::scale_attack, 150}, 5}, {{Effect::scale_attack, 50}, 3},
                                         {{Effect::lower_attack, 4}, 0},   {{Effect::raise_attack, 2}, 2},
                                         {{Effect::scale_attack, 200}, 4}, {{Effect::raise_attack, 4}, 8},
                                         {{Effect::lower_attack, 2}, 6}};
  for (const auto& [spell, attack] : steps) {
    table.cast(spell, monster);
    EXPECT_EQ(table.attack(monster), attack);
    EXPECT_TRUE(table.refuses(Move::cast(table.hold(Seat::a, spell), hero_a), "only on monsters"));
  }
}

TEST(Heal, StopsAtThirtyForHeroesOnly) {
  Table table;
  table.set_life(Seat::a, 24);
  table.cast({Effect::heal, 4}, hero_a);
  EXPECT_EQ(table.life(hero_a), 28);
  table.cast({Effect::heal, 4}, hero_a);
  EXPECT_EQ(table.life(hero_a), 30);
  const Place monster = table.put(Seat::a, {1, 2});
  table.cast({Effect::heal, 10}, monster);
  EXPECT_EQ(table.life(monster), 12);
}

TEST(Cleanse, RemovesEveryEffectFromOneTargetButNoWound) {
  Table table;
  const Place victim = table.put(Seat::b, {6, 9});
  for (const Special special : {Special::sleep, Special::confuse, Special::weaken, Special::poison})
    inflict(table, special, victim);
  table.cast({Effect::poison, 6, 3}, hero_b);
  table.pass();
  table.cast({Effect::cleanse}, victim);
  EXPECT_EQ(fumbles(table, Move::attack(victim.slot, hero_a)), 0);
  table.pass(2);
  EXPECT_EQ(table.attack(victim), 6);
  EXPECT_EQ(table.life(victim), 7);
  EXPECT_EQ(table.life(hero_b), 26);
}

TEST(Cleanse, GivesNoSecondAction) {
  Table table;
  const Place monster = table.put(Seat::a, {3, 3});
  table.play(Move::attack(monster.slot, hero_b));
  table.cast({Effect::cleanse}, monster);
  EXPECT_TRUE(table.refuses(Move::attack(monster.slot, hero_b), "already acted"));
}

TEST(Spells, DrawCardsButNotThemselves) {
  Table table;
  table.stock_pile(Seat::a, 3);
  const CardId spell = table.hold(Seat::a, Spell{Effect::draw, 4});
  table.play(Move::cast(spell, hero_a));
  EXPECT_EQ(table.side(Seat::a).hand_size, 3);
  EXPECT_TRUE(table.side(Seat::a).discards.contains(spell));
}

TEST(Spells, MayAimAtEitherSide) {
  Table table;
  table.set_life(Seat::b, 10);
  table.cast({Effect::heal, 5}, hero_b);
  EXPECT_EQ(table.life(hero_b), 15);
  table.set_life(Seat::a, 1);
  table.cast({Effect::damage, 1}, hero_a);
  EXPECT_EQ(table.state.winner(), Seat::b);
}

}  // namespace
}  // namespace mythtrail::fight
