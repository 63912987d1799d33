#include <gmock/gmock.h>

#include "base/rng.h"
#include "game/authoring/draft/dead_ends.h"
#include "game/authoring/draft/estimate.h"
#include "game/authoring/draft/history.h"
#include "game/authoring/draft/layout.h"
#include "game/authoring/draft/question_form.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/quest/check.h"
#include "tests/draft/sketches.h"
#include "tests/support/results.h"

namespace mythtrail::test {
namespace {

using draft::Flow;
using ::testing::ElementsAre;

TEST(Flows, OpenTheStationsAsTheirNamesSay) {
  quest::Quest quest = sketch(5);
  EXPECT_EQ(open_after(quest, "ab"), "c");

  draft::apply_flow(quest, Flow::free);
  EXPECT_EQ(open_after(quest, "ac"), "bd");
  EXPECT_EQ(open_after(quest, "acdb"), "e");

  draft::apply_flow(quest, Flow::ring);
  EXPECT_EQ(open_after(quest, "a", 0), "b");
  EXPECT_EQ(open_after(quest, "a", 2), "d");
  EXPECT_EQ(open_after(quest, "ad", 2), "b");
  EXPECT_EQ(open_after(quest, "adbc", 2), "e");
}

TEST(Flows, LastThroughAddingRemovingSwappingAndBonuses) {
  for (const Flow flow : {Flow::fixed, Flow::free, Flow::ring}) {
    quest::Quest quest = sketch(3);
    draft::apply_flow(quest, flow);
    for (int more = 0; more < 3; ++more) draft::add_station(quest, {.at = quest.stations[more].at});
    draft::swap_stations(quest, 0, 4);
    draft::remove_station(quest, 2);
    draft::set_optional(quest, 4, true);
    EXPECT_EQ(draft::flow_of(quest), flow);
    EXPECT_EQ(quest.start().id, "station-5");
    EXPECT_TRUE(quest::check(quest).faults.empty());
    EXPECT_TRUE(quest::check(quest).warnings.empty());
  }
}

TEST(Links, BuildAndTakeApartANestedCondition) {
  quest::Quest quest = sketch(5);
  draft::apply_flow(quest, Flow::ring);
  draft::unlink(quest, 2, 4);
  EXPECT_EQ(draft::flow_of(quest), std::nullopt);
  draft::flip_group(quest, 4, {});
  draft::link(quest, 2, 4, {0});
  EXPECT_EQ(spelled(quest.stations[4].after), "any(all(b c) d)");

  draft::remove_part(quest, 4, {1});
  EXPECT_EQ(spelled(quest.stations[4].after), "all(b c)");
  draft::link(quest, 1, 3);
  EXPECT_EQ(spelled(quest.stations[3].after), "any(a b)");
  EXPECT_THAT(quest.ring, ElementsAre("b", "c"));
  EXPECT_THAT(draft::may_precede(quest, 1), ElementsAre(true, false, true, false, false));
}

TEST(Links, ARemovedStationHandsItsPlaceOn) {
  quest::Quest quest = sketch(4);
  draft::add_station(quest, {.title = "e"});
  draft::unlink(quest, 2, 3);
  draft::link(quest, 0, 3);
  draft::link(quest, 2, 4);
  draft::remove_station(quest, 2);
  EXPECT_EQ(spelled(quest.stations[3].after), "any(d b)");
  draft::remove_station(quest, 1);
  EXPECT_EQ(spelled(quest.stations[2].after), "d");
}

TEST(DeadEnds, AShortcutClosesTheStationsThatItPasses) {
  quest::Quest quest = sketch(5);
  draft::link(quest, 0, 3);
  EXPECT_THAT(draft::never_open(quest), ElementsAre(1, 2));
  draft::flip_group(quest, 3, {});
  EXPECT_THAT(draft::never_open(quest), ElementsAre());
  draft::apply_flow(quest, Flow::ring);
  EXPECT_THAT(draft::never_open(quest), ElementsAre());
}

void edit_at_random(quest::Quest& quest, Rng& rng) {
  const std::size_t one = rng.below(quest.stations.size());
  const std::size_t other = rng.below(quest.stations.size());
  const std::size_t parts = quest.stations[one].after.parts.size();
  const draft::PartPath path =
      parts > 0 && rng.below(2) == 0 ? draft::PartPath{rng.below(parts)} : draft::PartPath();
  switch (rng.below(12)) {
    case 0:
      return draft::add_station(quest, {.at = quest.stations[one].at});
    case 1:
      if (quest.stations.size() > 3) draft::remove_station(quest, one);
      return;
    case 2:
      return draft::unlink(quest, other, one);
    case 3:
      return draft::remove_part(quest, one, path);
    case 4:
      return draft::swap_stations(quest, one, other);
    default:
      if (draft::may_precede(quest, one)[other]) draft::link(quest, other, one, path);
  }
}

TEST(Links, NoEditLeavesAFaultButASecondStartAndEveryArrowIsDrawnDownwards) {
  Rng rng(3);
  for (int round = 0; round < 40; ++round) {
    quest::Quest quest = sketch(7);
    draft::apply_flow(quest, static_cast<Flow>(round % 3));
    for (int step = 0; step < 25; ++step) {
      edit_at_random(quest, rng);
      for (const quest::Finding& fault : quest::check(quest).faults)
        ASSERT_THAT(fault.text, ::testing::HasSubstr("second start")) << "round " << round;
    }
    const draft::Layout layout = draft::lay_out(quest);
    for (const auto& arrow : layout.arrows) {
      for (std::size_t i = 1; i < arrow.size(); ++i)
        ASSERT_EQ(layout.nodes[arrow[i]].row, layout.nodes[arrow[i - 1]].row + 1);
    }
    for (std::size_t a = 0; a < quest.stations.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b)
        ASSERT_TRUE(layout.nodes[a].row != layout.nodes[b].row ||
                    std::abs(layout.nodes[a].x - layout.nodes[b].x) > 0.99);
    }
  }
}

void note_all_that_opens(const quest::Graph& graph, const quest::Run& run, std::set<std::string>& seen) {
  for (const quest::Station* station : graph.open(run)) {
    quest::Run further = run;
    seen.insert(further.done.emplace_back(station->id));
    note_all_that_opens(graph, further, seen);
  }
}

TEST(DeadEnds, NoneOpensInAnyRun) {
  Rng rng(5);
  int named = 0;
  for (int round = 0; round < 300; ++round) {
    quest::Quest quest = sketch(6);
    draft::apply_flow(quest, static_cast<Flow>(round % 3));
    for (int step = 0; step < 6; ++step) edit_at_random(quest, rng);
    if (!quest::check(quest).faults.empty()) continue;
    std::set<std::string> seen;
    for (std::uint32_t entry = 0; entry <= quest.ring.size(); ++entry)
      note_all_that_opens(quest::Graph(quest), quest::new_run(quest, entry), seen);
    for (const std::size_t station : draft::never_open(quest)) {
      ASSERT_FALSE(seen.contains(quest.stations[station].id)) << "round " << round;
      ++named;
    }
  }
  EXPECT_GT(named, 20);
}

TEST(Layout, UncrossesTwoBranchesAndSurvivesACycle) {
  quest::Quest quest = sketch(5);
  const auto after = [](const char* id) { return quest::Condition{quest::Condition::Kind::station, id}; };
  quest.stations[2].after = after("a");
  quest.stations[4].after = after("b");
  const auto nodes = draft::lay_out(quest).nodes;
  EXPECT_EQ(nodes[1].x < nodes[2].x, nodes[4].x < nodes[3].x);

  quest.stations[0].after = after("e");
  EXPECT_EQ(draft::lay_out(quest).arrows.size(), 5U);
}

TEST(Stations, GetIdsThatAreSafeAndTheirOwn) {
  EXPECT_EQ(draft::fresh_id("Steiner Tor!", "x", {}), "steiner-tor");
  EXPECT_EQ(draft::fresh_id("../x", "quest", {"X", "x-2"}), "x-3");
  EXPECT_EQ(draft::fresh_id("東京", "quest", {}), "quest");
}

TEST(Stations, QuestionsAreSharedOutInOrderAndSpareTheStartAndOtherKinds) {
  quest::Quest quest = sketch(5);
  draft::set_type(quest, 2, "fight");
  const std::vector<quest::Question> questions{{.ask = "1"}, {.ask = "2"}, {.ask = "3"}, {.ask = "4"}};
  draft::deal_questions(quest, draft::quiz_places(quest), questions);
  std::vector<std::string> asked;
  for (const quest::Station& station : quest.stations) {
    asked.emplace_back();
    for (const quest::Question& question : quest::questions_of(station)) asked.back() += question.ask;
  }
  EXPECT_THAT(asked, ElementsAre("", "12", "", "3", "4"));
}

TEST(Stations, StayWhereTheyAreWhenAQuestIsSetToPlayAnywhereAndBack) {
  quest::Quest quest = sketch(3);
  draft::set_type(quest, 2, "find");
  const geo::Point target = quest::locate(*quest::target_of(quest.stations[2]), {});
  const geo::Point origin = draft::set_anywhere(quest, true, {});
  EXPECT_EQ(quest.start().at, quest::Place(geo::Offset()));
  EXPECT_TRUE(quest::check(quest).faults.empty());
  draft::set_anywhere(quest, false, origin);
  EXPECT_LT(geo::metres_between(std::get<geo::Point>(*quest::target_of(quest.stations[2])), target), 0.3);
}

TEST(Stations, AnEnemysDeckFollowsTheQuestsCard) {
  quest::Quest quest = sketch(2);
  cards::Card rat{.id = "rat", .name = "Rat", .kind = cards::Monster{1, 1}};
  draft::put_card(quest, rat);
  quest.stations[1].task = quest::Fight{.deck = {rat}};
  rat.name = "Mill Rat";
  draft::put_card(quest, rat);
  EXPECT_THAT(quest.cards, ElementsAre(rat));
  EXPECT_THAT(std::get<quest::Fight>(quest.stations[1].task).deck, ElementsAre(rat));
  EXPECT_TRUE(fails(draft::remove_card(quest, "rat"), ErrorCode::refused, "another deck"));
}

TEST(QuestionForm, KeepsItsRowsThroughEveryKind) {
  using enum quest::QuestionKind;
  draft::QuestionForm form(
      {.kind = many_choices, .choices = {"Iron", "Oak", "Tin"}, .answers = {"tin", "Iron"}});
  EXPECT_THAT(form.question().answers, ElementsAre("Iron", "Tin"));
  form.kind = order;
  EXPECT_THAT(form.question().answers, ElementsAre("Iron", "Oak", "Tin"));
  form.kind = one_choice;
  form.mark(1);
  EXPECT_THAT(form.question().answers, ElementsAre("Oak"));

  form.kind = blanks;
  form.rows = {{"wind |air"}, {" "}, {"3,5"}};
  form.tolerance = 0.5;
  EXPECT_TRUE(quest::is_right(form.question(), {"Air", "3.9"}, "en"));
  EXPECT_EQ(draft::QuestionForm(form.question()).question(), form.question());
  form.rows.pop_back();
  EXPECT_EQ(form.question().tolerance, 0);
}

TEST(History, UndoesABurstAsOneStepAndForgetsTheOldest) {
  draft::History history({.title = "first"});
  for (const char* title : {"M", "Mi", "Mill"}) history.record({.title = title}, "title");
  history.undo();
  EXPECT_EQ(history.now().title, "first");
  history.redo();
  history.record({.title = "Mills"}, "title");
  history.undo();
  EXPECT_EQ(history.now().title, "Mill");

  for (std::size_t step = 0; step <= draft::History::max_steps; ++step)
    history.record({.title = std::to_string(step)});
  EXPECT_FALSE(history.can_redo());
  while (history.can_undo()) history.undo();
  EXPECT_EQ(history.now().title, "0");
}

TEST(Estimate, CountsOneBranchAndWaitsOnlyForAPlayableOrder) {
  quest::Quest quest = sketch(4);
  draft::set_type(quest, 1, "quiz");
  EXPECT_NEAR(draft::estimate(quest).value().metres, 300, 1);
  EXPECT_EQ(draft::estimate(quest).value().minutes, 15);
  draft::set_type(quest, 2, "fight");
  EXPECT_EQ(draft::estimate(quest).value().minutes, 20);
  draft::set_optional(quest, 2, true);
  EXPECT_EQ(draft::estimate(quest).value().minutes, 10);
  draft::unlink(quest, 0, 1);
  EXPECT_FALSE(draft::estimate(quest).has_value());
}

}  // namespace
}  // namespace mythtrail::test
