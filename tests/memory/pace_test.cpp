// The screen's model, on a simulated clock.
#include <gtest/gtest.h>

#include "client/screens/side/memory/play_model.h"
#include "tests/memory/moves.h"

namespace mythtrail::screens {
namespace {

class MemoryPace : public ::testing::Test {
 protected:
  using Phase = MemoryModel::Phase;
  using Role = MemoryModel::Role;
  using Side = MemoryModel::Side;
  using Cue = MemoryModel::Cue;

  // Seat a is here, and begins.
  void begin(const memory::Terms& terms, Role other, const memory::BySeat<memory::Skill>& skills = {}) {
    std::uint64_t seed = 0;
    while (memory::Match(terms, skills, seed).mover() != memory::Seat::a) ++seed;
    model = std::make_unique<MemoryModel>(memory::Match(terms, skills, seed),
                                          memory::BySeat<MemoryModel::Player>{{{}, {other}}}, 1, now);
  }
  void pass(ui::Seconds time) { model->advance(now += time); }
  void turn(int face, int nth = 0) {
    model->add_move(card(model->match(), face, nth));
    model->go_on(now);
  }
  [[nodiscard]] Side side(int face) const { return model->side_of(card(model->match(), face)); }

  ui::Seconds now = 100;
  std::unique_ptr<MemoryModel> model;
};

TEST_F(MemoryPace, ThereIsNoTimeLimitAndAMissShowsForTwoSeconds) {
  begin({}, Role::here);
  turn(0);
  pass(3600);
  EXPECT_TRUE(model->awaits_choice());
  turn(1);
  pass(1.9);
  EXPECT_EQ(side(0), Side::up);
  pass(0.2);
  EXPECT_EQ(side(0), Side::down);
  EXPECT_EQ(model->take_cues(), (std::vector{Cue::deal, Cue::flip, Cue::miss, Cue::own_turn}));
}

TEST_F(MemoryPace, APauseHidesTheCardsAndKeepsTheTimeThatWasLeft) {
  begin({}, Role::computer);
  model->set_speed(50);
  turn(0);
  turn(1);
  pass(3);
  model->pause(now);
  pass(60);
  EXPECT_EQ(side(0), Side::down);
  model->resume(now);
  pass(0.9);
  EXPECT_EQ(side(0), Side::up);
  pass(0.2);
  EXPECT_EQ(side(0), Side::down);
}

TEST_F(MemoryPace, OnHardOwnCardsTurnBackSoonerAndOnlyTheOthersPairsShow) {
  begin({.fairness = memory::Fairness::hard}, Role::away);
  turn(0);
  turn(1);
  pass(0.8);
  EXPECT_EQ(side(0), Side::down);
  turn(2);
  turn(3);
  EXPECT_EQ(side(2), Side::veiled);
  EXPECT_EQ(side(3), Side::veiled);
  pass(2.1);
  turn(0);
  turn(1);
  pass(0.8);
  turn(2);
  turn(2, 1);
  EXPECT_EQ(side(2), Side::up);
}

TEST_F(MemoryPace, OnlyTheWeakerPlayerGetsAFirstLookOnceTheyAreReady) {
  begin({}, Role::away, {{90, 60}});
  EXPECT_EQ(model->phase(), Phase::choosing);
  begin({}, Role::away, {{60, 90}});
  pass(60);
  EXPECT_EQ(side(5), Side::down);
  model->go_on(now);
  pass(3.9);
  EXPECT_EQ(side(5), Side::up);
  pass(0.2);
  EXPECT_TRUE(side(5) == Side::down && model->awaits_choice());
}

TEST_F(MemoryPace, MovesFromAfarWaitForTheNextRoundAndCanBeCaughtUp) {
  begin({.rounds = 2}, Role::away);
  for (int flip = 0; flip < memory::card_count; ++flip)
    model->add_move(card(model->match(), flip / 2, flip % 2));
  model->catch_up(now);
  model->add_move(memory::Spot{3});
  for (int second = 0; second < 10; ++second) pass(1);
  EXPECT_EQ(model->phase(), Phase::round_over);
  model->go_on(now);
  pass(1);
  EXPECT_EQ(model->side_of(memory::Spot{3}), Side::up);
}

}  // namespace
}  // namespace mythtrail::screens
