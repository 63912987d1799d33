// The rules of a level, and steering by taps.
#include "game/side/space_math/generator.h"
#include "tests/space_math/play.h"

namespace mythtrail::space_math {
namespace {

using enum Direction;

// The answer's first digit is three cells to the right of the landing pad, and its second three cells up.
Mission two_digits(Sum sum = {7, Operation::multiply, 6}, Thing third = Thing::floor, int charge = 10,
                   std::uint64_t seed = 1) {
  Level level;
  level[{3, 0}] = {Thing::digit_box, 0};
  level[{0, 3}] = {Thing::digit_box, 1};
  level[{1, 5}] = {third};
  return Mission({.sum = sum, .level = level, .charge = charge, .rng = Rng(seed)});
}

// Opens both boxes, and walks round the square between them.
void fetch_both(Mission& mission, bool in_order) {
  shoot(mission, right);
  shoot(mission, up);
  for (const Direction way : in_order ? std::array{right, up, left, down} : std::array{up, right, down, left})
    walk(mission, way, 3);
}

void tap(Mission& mission, Cell cell) {
  Pilot pilot;
  ASSERT_TRUE(pilot.send_to(cell, mission));
  for (Events events; !pilot.idle() && mission.outcome() == Outcome::playing; mission.tick(events))
    pilot.steer(mission, events);
}

TEST(SpaceMission, AWinEarnsAStarAndOneMoreForEachThirtySecondsLeft) {
  for (const auto& [waited, stars] : {std::pair{0, 3}, {29'000, 3}, {31'000, 2}, {61'000, 1}}) {
    Mission mission = two_digits();
    wait_for(mission, Millis{waited});
    EXPECT_EQ(mission.stars(), 0);
    fetch_both(mission, true);
    EXPECT_EQ(mission.stars(), stars) << waited;
  }
}

TEST(SpaceMission, ARightAnswerScoresThirtyAndHalfOfTheSecondsLeft) {
  for (const auto& [waited, points] : {std::pair{0, 74}, {29'000, 60}, {88'000, 30}}) {
    Mission mission = two_digits();
    wait_for(mission, Millis{waited});
    fetch_both(mission, true);
    EXPECT_EQ(mission.outcome(), Outcome::won);
    EXPECT_EQ(mission.points(), points);
    EXPECT_EQ(mission.charge(), 8) << "A box gives no charge back.";
  }
}

TEST(SpaceMission, TheTimeRunsOutAtNinetySecondsAndNotBefore) {
  Mission mission = two_digits();
  wait_for(mission, Millis{89'980});
  EXPECT_EQ(mission.outcome(), Outcome::playing);
  EXPECT_EQ(mission.seconds_left(), 1);
  wait_for(mission, tick_time);
  EXPECT_EQ(mission.outcome(), Outcome::out_of_time);
  fetch_both(mission, true);
  EXPECT_EQ(mission.points(), 0);
}

TEST(SpaceMission, TheOrderOfDigitsMattersUnlessTheyAreEqual) {
  Mission swapped = two_digits();
  fetch_both(swapped, false);
  EXPECT_EQ(swapped.outcome(), Outcome::wrong_answer);
  EXPECT_EQ(swapped.answer(), "24");
  Mission twins = two_digits({5, Operation::add, 6});
  fetch_both(twins, false);
  EXPECT_EQ(twins.outcome(), Outcome::won);
}

TEST(SpaceMission, ADigitThatIsPutBackClosesThePortalAndCanBeTakenAgain) {
  Mission mission = two_digits();
  shoot(mission, up);
  walk(mission, up, 3);
  EXPECT_TRUE(mission.portal_open());
  make(mission, {Move::Kind::put_back});
  EXPECT_FALSE(mission.portal_open());
  tap(mission, {0, 3});
  EXPECT_EQ(mission.answer(), "2");
  make(mission, {Move::Kind::put_back});
  walk(mission, down, 3);
  EXPECT_EQ(mission.outcome(), Outcome::playing);
  fetch_both(mission, true);
  EXPECT_EQ(mission.outcome(), Outcome::won);
}

TEST(SpaceMission, AnEmptyBlasterGainsOneChargeSoThatWastingAllLosesNothingButTime) {
  Mission mission = two_digits({7, Operation::multiply, 6}, Thing::floor, 1);
  shoot(mission, left);
  shoot(mission, right);
  EXPECT_TRUE((mission.level()[{3, 0}].is_box()));
  wait_for(mission, 3 * refill_time);
  EXPECT_EQ(mission.charge(), 1);
  shoot(mission, right);
  wait_for(mission, refill_time);
  shoot(mission, up);
  fetch_both(mission, true);
  EXPECT_EQ(mission.outcome(), Outcome::won);
}

TEST(SpaceMission, AnAlienGivesChargeIfItIsShotAndEndsTheStreakIfNot) {
  Mission mission = two_digits({7, Operation::multiply, 6}, Thing::alien_box);
  walk(mission, right);
  shoot(mission, up);
  ASSERT_EQ(mission.aliens().size(), 1U);
  Mission idle = mission;
  wait_for(idle, Millis{60'000});
  EXPECT_EQ(idle.outcome(), Outcome::caught);

  wait_for(mission, daze_time + Millis{700});
  tap(mission, mission.aliens().front().at);
  EXPECT_TRUE(mission.aliens().empty());
  EXPECT_EQ(mission.charge(), 10 - 2 + 3);
}

TEST(SpaceMission, ASecondAlienNeverAppearsNextToThePlayer) {
  for (std::uint64_t seed = 0; seed < 1'000; ++seed) {
    Mission mission = two_digits({7, Operation::multiply, 6}, Thing::two_alien_box, 10, seed);
    walk(mission, right);
    walk(mission, up, 4);
    shoot(mission, up);
    ASSERT_EQ(mission.aliens().size(), 2U);
    const Cell second = mission.aliens().back().at;
    ASSERT_GT(steps_between(second, mission.astronaut().at), 2);
    ASSERT_TRUE(mission.level().is_open(second));
  }
}

TEST(SpacePilot, TapsAloneWinTheFirstGeneratedLevelsAndTakeNoDigitOnTheWay) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Rng rng(seed);
    Mission mission({{95, Operation::add, 28}, generate_level(3, 2, rng), 30});
    for (const int place : {0, 1, 2}) {
      for (int taps = 0; taps < 10 && mission.level().digit(place); ++taps)
        tap(mission, *mission.level().digit(place));
    }
    tap(mission, landing_pad);
    ASSERT_EQ(mission.outcome(), Outcome::won) << "seed " << seed << " brought " << mission.answer();
  }
}

TEST(SpacePilot, RefusesARock) {
  const Mission mission = two_digits({7, Operation::multiply, 6}, Thing::rock);
  Pilot pilot;
  EXPECT_FALSE(pilot.send_to({1, 5}, mission));
  EXPECT_TRUE(pilot.idle());
}

}  // namespace
}  // namespace mythtrail::space_math
