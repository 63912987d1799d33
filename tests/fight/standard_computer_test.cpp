// The computer player under the standard rules.
#include "game/rules/ai/match.h"
#include "game/rules/ai/options.h"
#include "tests/fight/standard_table.h"

namespace mythtrail::ai {
namespace {

using namespace fight;

std::vector<Move> moves_of_a_turn(StandardTable& table, const Level& level, std::uint64_t seed = 1) {
  Computer computer(level, seed);
  std::vector<Move> moves;
  while (!table.state.over() && table.state.to_move == Seat::a) {
    moves.push_back(computer.choose(table.view()));
    table.play(moves.back());
  }
  return moves;
}

TEST(StandardComputer, FindsAKillThroughAnAbilityASacrificeAndThePower) {
  for (const Level& level : {Level::greedy(), Level::hard()}) {
    StandardTable table;
    table.state.stars = 4;
    table.state.power_ready = true;
    table.faces[Seat::a][power_id] = face_of({.abilities = {{.amount = 2, .target = Target::rival_hero}}}, 2);
    table.set_life(Seat::b, 6);
    table.put(Seat::a, monster(4, 1));
    table.put(Seat::b, monster(9, 2, Keyword::taunt));
    table.hold(Seat::a, monster(1, 1, {Trigger::arrives, Effect::damage, 2, Target::weakest_enemy}), 3);
    moves_of_a_turn(table, level);
    EXPECT_EQ(table.state.winner(), Seat::a);
  }
}

TEST(StandardComputer, MakesNoAbsurdMoveAtAnyLevel) {
  for (const Level& level : {Level::easy(), Level::greedy(), Level::medium(), Level::hard()}) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
      StandardTable table;
      table.state.stars = 2;
      table.set_life(Seat::a, 20);
      table.put(Seat::a, monster(1, 1));
      table.put(Seat::b, monster(5, 9, Keyword::taunt));
      table.hold(Seat::a, {.abilities = {{.effect = Effect::heal, .amount = 3, .target = Target::own_hero}}},
                 3);
      table.hold(Seat::a, {.abilities = {{.amount = 1, .target = Target::all_monsters}}}, 1);
      EXPECT_EQ(moves_of_a_turn(table, level, seed), std::vector{Move::end_turn()});
    }
  }
}

TEST(StandardComputer, DropsAPlanThatItsSacrificeHasSpoiled) {
  StandardTable table;
  table.state.stars = 2;
  table.put(Seat::a, monster(1, 9, {Trigger::sacrifice, Effect::summon, 4, Target::own_hero}));
  const CardId card = table.hold(Seat::a, monster(5, 5), 3);
  State state = table.state;
  EXPECT_EQ(take(state, table.faces, Move::summon(card), table.chance), 1);
  EXPECT_EQ(moves_of_a_turn(table, Level::hard()).back(), Move::end_turn());
}

TEST(StandardComputer, EachLevelBeatsTheOneBelow) {
  const auto wins = [](const Level& a, const Level& b) {
    const Match match{{cards::starter_deck(), cards::starter_deck()}, cards::Rules::standard, 100, 5};
    return test::must(play(match, {a, b})).wins[Seat::a];
  };
  EXPECT_GT(wins(Level::easy(), Level::random()), 80);
  EXPECT_GT(wins(Level::greedy(), Level::easy()), 70);
  EXPECT_GT(wins(Level::medium(), Level::greedy()), 65);
}

}  // namespace
}  // namespace mythtrail::ai
