// The deal, turns, stars, and attacks.
#include "tests/fight/table.h"

namespace mythtrail::fight {
namespace {

Table dealt(cards::Rules rules) {
  Table table;
  table.state = deal({rules, Seat::a}, {20, 20}, table.chance);
  return table;
}

std::vector<int> stars_of_turns(Table table, int turns) {
  std::vector<int> stars;
  for (; turns > 0; --turns, table.pass()) stars.push_back(table.state.stars);
  return stars;
}

TEST(Deal, GivesThirtyLifeAndThreeCardsAndTheStarterDraws) {
  Table table = dealt(cards::Rules::classic);
  EXPECT_EQ(table.life(hero_a), 30);
  EXPECT_EQ(table.life(hero_b), 30);
  EXPECT_EQ(table.side(Seat::a).hand.size(), 4);
  EXPECT_EQ(table.side(Seat::b).hand.size(), 3);
  table.pass();
  EXPECT_EQ(table.side(Seat::b).hand.size(), 4);
}

TEST(Deal, TossesACoinForTheStart) {
  Rng chance(1);
  int a_starts = 0;
  for (int i = 0; i < 1000; ++i) a_starts += deal({}, {20, 20}, chance).to_move == Seat::a ? 1 : 0;
  EXPECT_NEAR(a_starts, 500, 50);
}

TEST(Deal, OfADuelGivesTheSecondPlayerACardAndOneStar) {
  Table table = dealt(cards::Rules::duel);
  EXPECT_EQ(table.side(Seat::b).hand.size(), 4);
  EXPECT_EQ(stars_of_turns(table, 4), (std::vector{2, 3, 4, 4}));
}

TEST(Deal, OfStackedDecksFollowsTheirOrder) {
  Rng chance;
  const State state = deal({.starter = Seat::b, .stacked = true, .life = {5, 9}}, {8, 8}, chance);
  EXPECT_EQ(state.sides[Seat::a].hand.bits, 0b111);
  EXPECT_EQ(state.sides[Seat::b].hand.bits, 0b1111);
  EXPECT_EQ(state.at(hero_b).life, 9);
}

TEST(Stars, GrowToEightAndLeftoversAreLost) {
  EXPECT_EQ(stars_of_turns(dealt(cards::Rules::classic), 10), (std::vector{2, 2, 4, 4, 6, 6, 8, 8, 8, 8}));
}

TEST(Stars, PayForCards) {
  Table table;
  table.play(Move::summon(table.hold(Seat::a, Monster{5, 5})));
  EXPECT_EQ(table.state.stars, 3);
  EXPECT_TRUE(table.refuses(Move::summon(table.hold(Seat::a, Monster{4, 4})),
                            "costs 4 stars, and you have 3. Sacrifice 2 life"));
}

TEST(Sacrifice, BuysAStarForTwoLifeThreeTimesATurn) {
  Table table;
  for (int i = 0; i < 3; ++i) table.play(Move::sacrifice());
  EXPECT_EQ(table.state.stars, 11);
  EXPECT_EQ(table.life(hero_a), 24);
  EXPECT_TRUE(table.refuses(Move::sacrifice(), "at most 6 life"));
  table.pass(2);
  table.play(Move::sacrifice());
  EXPECT_EQ(table.state.stars, 9);
}

TEST(Sacrifice, LeavesAtLeastOneLife) {
  Table table;
  table.set_life(Seat::a, 2);
  EXPECT_TRUE(table.refuses(Move::sacrifice(), "too little life"));
  table.set_life(Seat::a, 3);
  table.play(Move::sacrifice());
  EXPECT_EQ(table.life(hero_a), 1);
}

TEST(Draw, IsSkippedWithTenCardsInHand) {
  Table table = dealt(cards::Rules::classic);
  table.pass(30);
  EXPECT_EQ(table.side(Seat::a).hand.size(), 10);
  EXPECT_EQ(table.side(Seat::a).pile_size, 10);
}

TEST(Draw, RefillsAnEmptyDeckWithTheDiscardsAsPrinted) {
  Table table;
  const Place monster = table.put(Seat::b, {4, 3});
  const CardId card = table.state.at(monster).card;
  table.cast({Effect::lower_attack, 2}, monster);
  table.cast({Effect::damage, 3}, monster);
  EXPECT_TRUE(table.side(Seat::b).discards.contains(card));
  table.pass();
  EXPECT_TRUE(table.side(Seat::b).discards.empty());
  table.play(Move::summon(card));
  EXPECT_EQ(table.attack(monster), 4);
  EXPECT_EQ(table.life(monster), 3);
}

TEST(End, ComesAsADrawAfterSixtyTurns) {
  Table table = dealt(cards::Rules::classic);
  table.pass(59);
  EXPECT_FALSE(table.state.over());
  table.pass();
  EXPECT_EQ(table.state.outcome, Outcome::draw);
  EXPECT_EQ(table.state.winner(), std::nullopt);
}

TEST(End, ComesWhenAHeroHasNoLife) {
  Table table;
  table.set_life(Seat::b, 3);
  table.play(Move::attack(table.put(Seat::a, {3, 1}).slot, hero_b));
  EXPECT_EQ(table.state.winner(), Seat::a);
  EXPECT_TRUE(table.refuses(Move::end_turn(), "over"));
}

TEST(End, ComesWhenEitherPlayerGivesUp) {
  Table table;
  table.play(Move::give_up(Seat::b));
  EXPECT_EQ(table.state.winner(), Seat::a);
}

TEST(Monsters, AreAtMostFiveAndCannotAttackTheirOwnSide) {
  Table table;
  for (int i = 0; i < 5; ++i) table.put(Seat::a, {1, 1});
  EXPECT_TRUE(table.refuses(Move::summon(table.hold(Seat::a, Monster{1, 1})), "no room"));
  EXPECT_TRUE(table.refuses(Move::attack(0, {Seat::a, 1}), "other side"));
}

TEST(Monsters, ActOnceATurnFromTheTurnTheyArePlayed) {
  Table table;
  table.play(Move::summon(table.hold(Seat::a, Monster{3, 3})));
  table.play(Move::attack(0, hero_b));
  EXPECT_TRUE(table.refuses(Move::attack(0, hero_b), "already acted"));
  table.pass(2);
  table.play(Move::attack(0, hero_b));
  EXPECT_EQ(table.life(hero_b), 24);
}

TEST(Monsters, RestInTheFirstTurnOfTheGameOnly) {
  Table table;
  table.state.turn = 1;
  EXPECT_TRUE(table.refuses(Move::attack(table.put(Seat::a, {1, 1}).slot, hero_b), "very first turn"));
  table.pass();
  table.play(Move::attack(table.put(Seat::b, {1, 1}).slot, hero_a));
  EXPECT_EQ(table.life(hero_a), 29);
}

TEST(Monsters, DoNotStrikeBackAndKeepTheirWounds) {
  Table table;
  const Place small = table.put(Seat::a, {2, 1});
  const Place big = table.put(Seat::b, {9, 9});
  table.play(Move::attack(small.slot, big));
  table.pass(2);
  EXPECT_EQ(table.life(small), 1);
  EXPECT_EQ(table.life(big), 7);
}

TEST(Taunt, DrawsAttacksAndSpecialsButNotSpells) {
  Table table;
  const Slot actor = table.put(Seat::a, {3, 3, false, Special::poison, 1}).slot;
  const Place plain = table.put(Seat::b, {1, 5});
  const Place guard = table.put(Seat::b, {1, 3, true});
  for (const Place hidden : {plain, hero_b}) {
    EXPECT_TRUE(table.refuses(Move::attack(actor, hidden), "taunt"));
    EXPECT_TRUE(table.refuses(Move::special(actor, hidden), "taunt"));
  }
  table.cast({Effect::damage, 2}, hero_b);
  table.play(Move::attack(actor, guard));
  table.play(Move::attack(table.put(Seat::a, {1, 1}).slot, hero_b));
  EXPECT_EQ(table.life(hero_b), 27);
}

}  // namespace
}  // namespace mythtrail::fight
