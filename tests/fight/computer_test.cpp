#include "game/rules/ai/computer.h"

#include <cstdlib>
#include <new>

#include "game/posix/cores.h"
#include "game/rules/ai/match.h"
#include "game/rules/ai/options.h"
#include "game/rules/ai/tree.h"
#include "tests/fight/table.h"

namespace {
thread_local int allocations = 0;
}

void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace mythtrail::ai {
namespace {

using namespace fight;

Level searching(int iterations) {
  return {Level::Method::search, iterations};
}

Match starter_match(int games, cards::Rules rules = cards::Rules::classic) {
  return {{cards::starter_deck(), cards::starter_deck()}, rules, games, 5};
}

// Several cards to play and several targets, in a fight that is far from over.
Table busy_table() {
  Table table;
  for (const Seat seat : {Seat::a, Seat::b}) {
    table.stock_pile(seat, 10);
    table.put(seat, {3, 4});
    table.put(seat, {2, 5, false, Special::sleep, 1});
    table.hold(seat, Monster{4, 4});
    table.hold(seat, Spell{Effect::damage, 2});
  }
  return table;
}

void play_turn(Table& table, const Level& level) {
  Computer computer(level, 1);
  while (!table.state.over() && table.state.to_move == Seat::a) table.play(computer.choose(table.view()));
}

// Swaps the rival's hand with cards of its pile, and reorders both piles.
State with_other_secrets(State state, Rng& rng) {
  Side& rival = state.sides[rival_of(state.to_move)];
  for (const CardId held : CardSet(rival.hand)) {
    if (rival.pile_size == 0) break;
    rival.hand.erase(held);
    rival.hand.insert(std::exchange(rival.pile[rng.below(rival.pile_size)], held));
  }
  for (Side& side : state.sides.both) rng.shuffle(std::span(side.pile).first(side.pile_size));
  return state;
}

TEST(Computer, MakesTheSameMoveWhenOnlyHiddenCardsChange) {
  Rng rng(1);
  int other_hands = 0;
  for_random_positions(6, [&](const Fight& fight) {
    const State& state = fight.state();
    if (state.over() || !rng.one_in(4)) return;
    const Seat seat = state.to_move;
    const Seat rival = rival_of(seat);
    const Faces faces{fight.view(Seat::a).faces[Seat::a], fight.view(Seat::b).faces[Seat::b]};
    const State other = with_other_secrets(state, rng);
    other_hands += other.sides[rival].hand != state.sides[rival].hand ? 1 : 0;

    // In a duel, what the rival's unseen cards are is hidden too.
    Faces other_faces = faces;
    if (state.rules != cards::Rules::classic) {
      for (const CardId card : other.sides[rival].hand)
        other_faces[rival][card] = face_of(*cards::find_card("yeti"), state.rules);
    }
    for (const Level& level : {Level::greedy(), Level::easy(), searching(200)}) {
      EXPECT_EQ(Computer(level, 9).choose(fight.view(seat)),
                Computer(level, 9).choose(view_of(other, other_faces, seat)));
    }
  });
  EXPECT_GT(other_hands, 50);
}

TEST(Computer, PlaysOnlyLegalMovesWithAnyCards) {
  Level uncut = searching(20);
  uncut.cuts = {false, false};
  const Level levels[] = {Level::random(), Level::greedy(), Level::easy(), Level::medium(), uncut};
  for (int seed = 0; seed < 125; ++seed) {
    Fight fight = random_fight(seed);
    Computer players[] = {{levels[seed / 5 % 5], 1}, {levels[seed / 25], 2}};
    while (!fight.state().over()) {
      const Seat seat = fight.state().to_move;
      ASSERT_TRUE(fight.play(players[static_cast<int>(seat)].choose(fight.view(seat)))) << "seed " << seed;
    }
  }
}

TEST(Computer, FindsAKillThatNeedsASacrificeAndTheRightOrder) {
  for (const Level& level : {Level::greedy(), Level::hard()}) {
    Table table;
    table.state.stars = 3;
    table.set_life(Seat::a, 5);
    table.set_life(Seat::b, 8);
    table.put(Seat::a, {6, 1});
    table.put(Seat::a, {2, 1});
    table.hold(Seat::a, Spell{Effect::raise_attack, 2});
    table.put(Seat::b, {1, 2, true});
    table.put(Seat::b, {9, 9});
    play_turn(table, level);
    EXPECT_EQ(table.state.winner(), Seat::a);
  }
}

TEST(Computer, GreedyOtherwiseTakesTheBestTrade) {
  Table table;
  const Slot actor = table.put(Seat::a, {4, 4}).slot;
  table.put(Seat::b, {1, 9});
  const Place prey = table.put(Seat::b, {5, 4});
  EXPECT_EQ(Computer(Level::greedy(), 1).choose(table.view()), Move::attack(actor, prey));
}

TEST(Computer, HardStopsAThreatThatWouldEndTheFight) {
  Table table;
  table.set_life(Seat::a, 6);
  table.put(Seat::a, {1, 3, false, Special::sleep, 1});
  table.put(Seat::b, {1, 1});
  const Place threat = table.put(Seat::b, {9, 9});
  play_turn(table, Level::hard());
  EXPECT_TRUE(table.state.is_asleep(threat));
}

TEST(Options, LeaveOutSenselessMovesAndIdleSacrifices) {
  Table table;
  table.state.stars = 2;
  table.set_life(Seat::a, 20);
  table.set_life(Seat::b, 20);
  const CardId heal = table.hold(Seat::a, Spell{Effect::heal, 4});
  const auto options = [&](Cuts cuts) {
    MoveList list;
    list_options(table.state, table.faces, cuts, list);
    return std::vector(list.begin(), list.end());
  };
  EXPECT_EQ(options({}), (std::vector{Move::cast(heal, hero_a), Move::end_turn()}));
  EXPECT_EQ(options({false, false}), (std::vector{Move::sacrifice(), Move::end_turn()}));
}

// A change that is meant to leave the search as it is must leave these numbers as they are.
TEST(Search, KeepsItsSignature) {
  Computer computer(searching(3000), 1);
  Table table = busy_table();
  while (table.state.to_move == Seat::a) table.play(computer.choose(table.view()));
  EXPECT_EQ(computer.effort().iterations, 8160);
  EXPECT_EQ(computer.effort().moves, 731332);
}

TEST(Search, KeepsItsTreeOnlyIfTheViewFollowsFromItsMove) {
  Table table = busy_table();
  Computer computer(searching(2000), 1);
  table.play(computer.choose(table.view()));
  EXPECT_EQ(computer.effort().iterations, 2000);
  static_cast<void>(computer.choose(table.view()));
  const std::int64_t after_two = computer.effort().iterations;
  EXPECT_GT(after_two, 2000);
  EXPECT_LT(after_two, 3800);
  static_cast<void>(computer.choose(busy_table().view()));
  EXPECT_EQ(computer.effort().iterations, after_two + 2000);
}

TEST(Search, GivesTheSameMovesOnThreadsAsWithout) {
  const auto record = [](const Means& means) {
    Fight fight = random_fight(4);
    Computer a(searching(1000), 1);
    Computer b(Level::greedy(), 2);
    play_out(fight, a, b, means);
    return fight.record();
  };
  int jobs = 0;
  Means threads = posix::cores(2);
  threads.run_side_by_side = [&, run = threads.run_side_by_side](int count, const auto& job) {
    jobs = count;
    run(count, job);
  };
  EXPECT_EQ(record(threads), record({.cores = 2}));
  EXPECT_EQ(jobs, 2);
}

TEST(Search, StopsWhenCancelledOrOutOfTime) {
  const Table table = busy_table();
  const std::atomic<bool> cancelled = true;
  std::chrono::steady_clock::time_point time;
  const Means hurried{.now = [&] { return time += std::chrono::milliseconds(100); }};
  for (const Means& means : {Means{.cancelled = &cancelled}, hurried}) {
    Computer computer(Level::hard(), 1);
    EXPECT_TRUE(check(table.state, table.faces, computer.choose(table.view(), means)));
    EXPECT_LT(computer.effort().iterations, 1000);
  }
}

TEST(Search, AllocatesNothingWhileItIteratesEvenWithAFullTree) {
  for (const int seed : {0, 1, 3, 4}) {
    const Fight fight = random_fight(seed);
    const View view = fight.view(fight.state().to_move);
    Worlds worlds(view);
    Tree tree({}, 1);
    const int at_first = allocations;
    tree.reserve(5000, 250);
    const int reserved = allocations;
    for (int i = 0; i < 5000; ++i) tree.iterate(worlds, view.state.turn + 4);
    EXPECT_GT(reserved, at_first);
    EXPECT_EQ(allocations, reserved);
    EXPECT_EQ(tree.visits(), 5000);
  }
}

TEST(Levels, EachBeatsTheOneBelow) {
  const auto wins = [](const Level& a, const Level& b) {
    return test::must(play(starter_match(100), {a, b})).wins[Seat::a];
  };
  EXPECT_GT(wins(Level::easy(), Level::random()), 80);
  EXPECT_GT(wins(Level::greedy(), Level::easy()), 60);
  EXPECT_GT(wins(Level::medium(), Level::easy()), 70);
  EXPECT_GT(wins(searching(300), Level::greedy()), 70);
}

TEST(Levels, AreReadByName) {
  EXPECT_EQ(parse_level(" Hard"), Level::hard());
  EXPECT_EQ(parse_level("ISMCTS:250"), searching(250));
  EXPECT_TRUE(test::fails(parse_level("clever"), ErrorCode::invalid, "no computer player called \"clever\""));
  for (const char* name : {"ismcts:", "ismcts:0", "ismcts:-4", "ismcts:1e3", "ismcts:99999999999"}) {
    EXPECT_TRUE(test::fails(parse_level(name), ErrorCode::invalid, "from 1 to 10000000")) << name;
  }
}

TEST(Match, AlternatesTheStartAndCountsEveryGame) {
  const Match match = starter_match(40, cards::Rules::duel);
  EXPECT_EQ(test::must(match.start(0)).state().to_move, Seat::a);
  EXPECT_EQ(test::must(match.start(1)).state().to_move, Seat::b);
  const Score score = test::must(play(match, {Level::greedy(), Level::random()}));
  EXPECT_EQ(score, (Score{{40, 0}, 0, 20}));
}

TEST(Match, GivesWilsonsInterval) {
  EXPECT_EQ(spell_share(81, 263), "30.8% (25.5 to 36.6)");
  EXPECT_EQ(spell_share(0, 20), "0.0% (0.0 to 16.1)");
}

}  // namespace
}  // namespace mythtrail::ai
