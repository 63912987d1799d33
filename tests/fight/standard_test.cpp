// The turn and the attack under the standard rules, with each keyword.
#include "game/rules/fight/supply.h"
#include "tests/fight/standard_table.h"

namespace mythtrail::fight {
namespace {

TEST(StandardFight, GivesTheSecondPlayerFourStars) {
  Fight fight = test::must(Fight::start({.decks = {{cards::starter_deck(), cards::starter_deck()}},
                                         .opening = {cards::Rules::standard, Seat::a}}));
  EXPECT_EQ(fight.state().sides[Seat::a].hand_size, 4 + 1);
  EXPECT_EQ(fight.state().sides[Seat::b].hand_size, 4);
  std::vector<int> stars;
  while (fight.state().turn <= 20) {
    stars.push_back(fight.state().stars);
    test::must(fight.play(Move::end_turn()));
  }
  EXPECT_EQ(stars, (std::vector{2, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 9, 9, 10, 10, 10, 10}));
}

TEST(StandardFight, GivesOneStarToWhoeverIsOutnumbered) {
  for (const auto& [monsters, more_stars] : {std::pair(0, 0), {1, 0}, {2, 1}, {3, 1}, {5, 1}}) {
    StandardTable table;
    table.put(Seat::b, monster(1, 1));
    for (int i = 0; i < monsters; ++i) table.put(Seat::a, monster(1, 1));
    table.pass();
    EXPECT_EQ(table.state.stars, stars_in_turn(cards::Rules::standard, table.state.turn) + more_stars)
        << monsters;
  }
}

TEST(StandardFight, AllowsOneSacrificeInATurn) {
  StandardTable table;
  table.play(Move::sacrifice());
  EXPECT_EQ(table.life(hero_a), 27);
  EXPECT_EQ(table.state.stars, 9);
  EXPECT_TRUE(table.refuses(Move::sacrifice(), "at most 3 life"));
}

TEST(StandardFight, HurtsAHeroWhoHasNothingToDraw) {
  StandardTable table;
  table.side(Seat::b).pile_size = 0;
  table.cast({{.effect = Effect::draw, .amount = 1, .target = Target::own_hero}});
  table.pass();
  EXPECT_EQ(table.life(hero_a), hero_life);
  EXPECT_EQ(table.life(hero_b), hero_life - tiredness_damage);
}

TEST(StandardFight, LetsThePowerBeCastOnceInEachTurn) {
  StandardTable table;
  table.faces[Seat::a][power_id] = face_of({.abilities = {{.amount = 2, .target = Target::rival_hero}}}, 2);
  table.put(Seat::a, monster(1, 1, {Trigger::spell_cast, Effect::damage, 5, Target::rival_hero}));
  table.pass(2);
  EXPECT_TRUE(table.refuses(Move::cast(power_id, hero_b), "finds its own targets"));
  const int stars = table.state.stars;
  table.play(Move::cast(power_id, hero_a));
  EXPECT_EQ(table.life(hero_b), hero_life - 2);
  EXPECT_EQ(table.state.stars, stars - 2);
  EXPECT_TRUE(table.refuses(Move::cast(power_id, hero_a), "once in each turn"));
  table.pass(2);
  EXPECT_TRUE(check(table.state, table.faces, Move::cast(power_id, hero_a)));
}

TEST(StandardFight, AMonsterWaitsATurnUnlessItIsSwift) {
  StandardTable table;
  const Place slow = table.summon(monster(2, 2));
  const Place swift = table.summon(monster(2, 2, Keyword::swift));
  EXPECT_TRUE(table.refuses(Move::attack(slow.slot, hero_b), "only a swift one"));
  table.play(Move::attack(swift.slot, hero_b));
  table.pass(2);
  table.play(Move::attack(slow.slot, hero_b));
  EXPECT_EQ(table.life(hero_b), hero_life - 4);
}

TEST(StandardFight, TheTargetStrikesBackEvenAsItFalls) {
  const auto lives_after = [](const Design& attacker, const Design& defender) {
    StandardTable table;
    const Place own = table.put(Seat::a, attacker);
    const Place other = table.put(Seat::b, defender);
    table.play(Move::attack(own.slot, other));
    return std::pair(table.life(own), table.life(other));
  };
  EXPECT_EQ(lives_after(monster(2, 9), monster(3, 5)), std::pair(6, 3));
  EXPECT_EQ(lives_after(monster(5, 3), monster(3, 5)), std::pair(0, 0));
  EXPECT_EQ(lives_after(monster(2, 9), monster(3, 5, Keyword::thorns)), std::pair(4, 3));
  EXPECT_EQ(lives_after(monster(2, 9, Keyword::ranged), monster(3, 5, Keyword::thorns)), std::pair(9, 3));
  EXPECT_EQ(lives_after(monster(2, 9), monster(3, 5, Keyword::ranged)), std::pair(6, 3));
  EXPECT_EQ(lives_after(monster(9, 1, Keyword::shield), monster(3, 5, Keyword::shield)), std::pair(1, 5));
}

TEST(StandardFight, ASleeperNeitherTauntsNorStrikesBack) {
  StandardTable table;
  const Place own = table.put(Seat::a, monster(1, 5));
  const Place guard = table.put(Seat::b, monster(4, 4, Keyword::taunt));
  EXPECT_TRUE(table.refuses(Move::attack(own.slot, hero_b), "taunt"));
  table.cast({{.effect = Effect::sleep, .target = Target::chosen_monster}}, guard);
  EXPECT_TRUE(check(table.state, table.faces, Move::attack(own.slot, hero_b)));
  table.play(Move::attack(own.slot, guard));
  EXPECT_EQ(table.life(own), 5);
}

TEST(StandardFight, AShieldTakesOneBlowAndNotAnEmptyOne) {
  StandardTable table;
  const Place shielded = table.put(Seat::b, monster(0, 5, Keyword::shield));
  for (const int attack : {0, 4, 2})
    table.play(Move::attack(table.put(Seat::a, monster(attack, 1)).slot, shielded));
  EXPECT_EQ(table.life(shielded), 3);
}

TEST(StandardFight, DrainHealsTheHeroUnlessAShieldTakesTheBlow) {
  StandardTable table;
  table.set_life(Seat::a, 10);
  const Place shielded = table.put(Seat::b, monster(0, 5, Keyword::shield));
  for (const Place target : {shielded, hero_b})
    table.play(Move::attack(table.put(Seat::a, monster(3, 1, Keyword::drain)).slot, target));
  EXPECT_EQ(table.life(hero_a), 13);
}

TEST(StandardFight, GivesPerksAndKeepsThemInTheRecord) {
  fight::Setup setup{
      .decks = {{cards::starter_deck(), {.cards = std::vector(9, *cards::find_card("yeti")), .hero = "ash"}}},
      .opening = {
          .rules = cards::Rules::standard, .starter = Seat::b, .life = {{30, 45}}, .short_decks = true}};
  setup.opening.perks[Seat::b] = {1,
                                  2,
                                  {{Trigger::fight_begins, Effect::summon, 2, Target::own_hero},
                                   {Trigger::friend_joins, Effect::grow, 1, Target::newcomer},
                                   {Trigger::turn_ends, Effect::heal, 3, Target::own_hero}}};
  Fight fight = test::must(Fight::start(setup));
  const Side& boss = fight.state().sides[Seat::b];
  EXPECT_EQ(fight.state().stars, 3);
  EXPECT_EQ(boss.hand_size, 4 + 2 + 1);
  EXPECT_EQ(boss.fighters[1].attack, 2);
  test::must(fight.play(Move::end_turn()));
  EXPECT_EQ(boss.hero().life, 45);
  EXPECT_TRUE(test::must(Fight::replay(fight.record())).setup() == setup);

  setup.opening.perks[Seat::a].abilities = {{Trigger::falls, Effect::heal, 1, Target::own_hero}};
  EXPECT_TRUE(test::fails(Fight::start(setup), ErrorCode::invalid, "\"falls\" is no moment"));
}

}  // namespace
}  // namespace mythtrail::fight
