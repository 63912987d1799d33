#include <gtest/gtest.h>

#include "client/screens/common/map/map_model.h"
#include "client/screens/common/map/position_words.h"
#include "client/screens/play/trail/station_model.h"
#include "client/screens/play/trail/wanderer_words.h"
#include "game/device/groups/groups.h"
#include "game/device/quests/workshop.h"
#include "tests/support/results.h"
#include "tests/support/scratch.h"

namespace mythtrail::screens {
namespace {

using test::must;
using Next = MapModel::Next;
using Page = StationModel::Page;

TEST(PositionChip, SaysThatAFixOnProbationIsBeingChecked) {
  device::PositionState state{
      .phase = device::PositionState::Phase::following, .error_metres = 12, .on_probation = true};
  EXPECT_EQ(describe(state).brief, "Checking GPS");
  EXPECT_EQ(describe(state).mood, PositionWords::Mood::waiting);
  state.on_probation = false;
  EXPECT_EQ(describe(state).brief, "GPS ±12 m");
}

class Trail : public ::testing::Test {
 protected:
  Next look() {
    must(map.refresh());
    return map.next();
  }
  void start() {
    look();
    must(follow_quest(device, map.offers().at(0).ref));
    look();
  }
  StationModel walk_and_open() {
    look();
    const std::string station = map.goal()->station->id;
    must(map.move_to(map.goal()->at.value_or(geo::Point())));
    look();
    return {device, must(map.open_goal()), station, Visit::playing};
  }
  static void answer_all(StationModel& station) {
    while (station.has_question_left()) {
      station.ask_next_question();
      must(station.answer({station.question()->answers.front()}));
    }
  }

  test::Scratch files;
  device::Device device = must(device::Device::create(files / "replica.db", {"Mia", "bear"}));
  MapModel map{device};
};

TEST_F(Trail, TheMapAlwaysKnowsTheOneThingToDoNext) {
  EXPECT_EQ(look(), Next::choose_quest);
  start();
  EXPECT_TRUE(map.offers().empty());
  EXPECT_EQ(look(), Next::open);
  walk_and_open();
  EXPECT_EQ(look(), Next::walk);

  StationModel quiz = walk_and_open();
  must(map.move_to(geo::moved(map.player().at, {500, 0})));
  EXPECT_EQ(look(), Next::open) << "an opened quiz can be answered from anywhere";
  answer_all(quiz);
  walk_and_open();
  EXPECT_EQ(look(), Next::search);
  must(map.move_to(geo::moved(map.player().at, {50, 0})));
  EXPECT_EQ(look(), Next::open);
}

TEST_F(Trail, AQuizGoesOnAtItsFirstUnansweredQuestion) {
  start();
  walk_and_open();
  StationModel quiz = walk_and_open();
  EXPECT_EQ(quiz.page(), Page::story);
  quiz.ask_next_question();
  EXPECT_EQ(must(quiz.answer({"A ghost with no toes at all"})), device::Verdict::wrong);
  EXPECT_EQ(quiz.page(), Page::question);
  EXPECT_EQ(must(quiz.answer({"A troll with three toes"})), device::Verdict::right);
  EXPECT_EQ(quiz.page(), Page::praise);

  StationModel again = walk_and_open();
  again.ask_next_question();
  EXPECT_EQ(again.question_index(), 1U);
  answer_all(quiz);
  must(again.refresh());
  EXPECT_EQ(again.page(), Page::praise) << "it was answered elsewhere meanwhile";
}

TEST_F(Trail, OfSeveralStationsTheGoalIsTheOneLastOpenedOrWalkedUpTo) {
  const auto file = must(quest::read_quest_file(R"(
id: fork
title: Fork
anywhere: true
check_in: [hand]
stations:
  - {id: start, type: info, at: "0, 0", text: Go.}
  - {id: quiz, type: quiz, after: start, at: "100, 0", text: Well, questions: [{ask: One, answer: 1}]}
  - {id: find, type: find, after: start, at: "0, 200", target: "0, 400", text: North.}
  - {id: end, type: info, after: {all: [quiz, find]}, at: "0, 0", text: Done.}
)",
                                                "fork.yaml", {}));
  must(device::Workshop(device).publish(must(device::Groups(device).create("Class")).id, file.quest, {}));
  start();
  walk_and_open();
  EXPECT_EQ(walk_and_open().station().id, "quiz");
  look();
  EXPECT_TRUE(map.takes_codes()) << "a team that is stuck needs to type its release code";

  must(map.move_to(geo::moved(map.player().at, {-100, 200})));
  look();
  EXPECT_EQ(map.goal()->station->id, "find");
  must(map.open_goal());
  EXPECT_EQ(look(), Next::search);
}

TEST_F(Trail, TheFirstStepsEndAtTheFirstStationThatThePlayerWalkedTo) {
  must(set_first_steps(device, true));
  start();
  walk_and_open();
  EXPECT_TRUE(must(first_steps_are_due(device)));
  walk_and_open();
  EXPECT_FALSE(must(first_steps_are_due(device)));
}

TEST_F(Trail, ChallengingAWandererWalksThere) {
  look();
  const device::Encounter far = map.enemies().back();
  ASSERT_FALSE(far.in_reach(map.player()));
  EXPECT_EQ(must(map.challenge(far, 1)).occasion, far.occasion);
  look();
  EXPECT_EQ(map.player().at, far.at);
}

TEST(Wanderer, IsNamedWithItsLevel) {
  const auto named = [](const ai::Level& level) { return name_and_level({.enemy = {"Wolves", "", level}}); };
  EXPECT_EQ(named(ai::Level::easy()), "Wolves (Easy)");
  EXPECT_EQ(named(ai::Level::medium()), "Wolves (Medium)");
  EXPECT_EQ(named(ai::Level::hard()), "Wolves (Hard)");
}

TEST(Distance, IsSpelledAsRoughlyAsAWalkerNeeds) {
  EXPECT_EQ(spell_distance(46.4), "46 m");
  EXPECT_EQ(spell_distance(999.6), "1.0 km");
  EXPECT_EQ(spell_distance(12'345), "12 km");
}

}  // namespace
}  // namespace mythtrail::screens
