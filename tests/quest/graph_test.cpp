#include "game/rules/quest/graph.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "game/rules/quest/check.h"
#include "game/rules/quest/reward.h"
#include "tests/quest/quests.h"

namespace mythtrail::quest {
namespace {

using Ids = std::vector<std::string>;

// Each entry is an info station's id and further keys.
Quest infos(const Ids& stations, std::string_view top = "") {
  std::string text = fmt::format("id: q\ntitle: Q\nanywhere: true\n{}\nstations:\n", top);
  for (const std::string& station : stations)
    text += fmt::format("- {{type: info, at: [0, 0], id: {}}}\n", station);
  return test::quest_from(text);
}

Run after_visiting(const Quest& quest, const Ids& visited, std::uint32_t ring_entry = 0) {
  Run run = new_run(quest, ring_entry);
  for (const std::string& id : visited) record(quest, run, {.station = id});
  return run;
}

Ids ids_in(const std::vector<const Station*>& stations) {
  Ids ids;
  for (const Station* station : stations) ids.push_back(station->id);
  return ids;
}

Ids open_after(const Quest& quest, const Ids& visited, std::uint32_t ring_entry = 0) {
  return ids_in(Graph(quest).open(after_visiting(quest, visited, ring_entry)));
}

Quest two_endings() {
  return infos({"m1", "m2, after: m1", "m3, after: m1", "m4, after: m1", "m5, after: m4",
                "m6, after: {any: [{all: [m2, m3]}, m5]}", "m7, after: {any: [{all: [m2, m3]}, m5]}",
                "m8, after: m6", "m9, after: m7"});
}

TEST(Graph, OpensWhatIsNeededAndAllowed) {
  const Quest quest = two_endings();
  EXPECT_EQ(ids_in(Graph(quest).endings()), (Ids{"m8", "m9"}));
  EXPECT_EQ(open_after(quest, {}), (Ids{"m1"}));
  EXPECT_EQ(open_after(quest, {"m1"}), (Ids{"m2", "m3", "m4"}));
  EXPECT_EQ(open_after(quest, {"m1", "m2", "m4"}), (Ids{"m3", "m5"}));
  EXPECT_EQ(open_after(quest, {"m1", "m2", "m4", "m5"}), (Ids{"m6", "m7"}));
  EXPECT_EQ(open_after(quest, {"m1", "m2", "m4", "m5", "m6"}), (Ids{"m8"}));
  EXPECT_EQ(open_after(quest, {"m1", "m2", "m3"}), (Ids{"m6", "m7"}));
  EXPECT_EQ(open_after(quest, {"m1", "m2", "m3", "m7", "m9"}), Ids{});
}

TEST(Graph, OfTwoBranchesTakenApartTheFirstPicksTheEnding) {
  const Quest quest = two_endings();
  EXPECT_EQ(open_after(quest, {"m1", "m2", "m3", "m7", "m6"}), (Ids{"m9"}));
  EXPECT_EQ(Graph(quest).ending(after_visiting(quest, {"m1", "m2", "m3", "m6", "m7", "m9", "m8"}))->id, "m9");
}

TEST(Graph, ABonusIsNoEndingAndClosesNothing) {
  const Quest quest = infos({"start", "left, after: start", "right, after: start",
                             "bonus, after: start, optional: true", "more, after: bonus, optional: true"});
  EXPECT_EQ(ids_in(Graph(quest).endings()), (Ids{"left", "right"}));
  EXPECT_EQ(open_after(quest, {"start"}), (Ids{"left", "right", "bonus"}));
  EXPECT_EQ(open_after(quest, {"start", "bonus"}), (Ids{"left", "right", "more"}));
  EXPECT_EQ(open_after(quest, {"start", "bonus", "more"}), (Ids{"left", "right"}));
  EXPECT_EQ(open_after(quest, {"start", "left"}), Ids{});
}

TEST(Graph, ARingOpensOneAtATimeFromItsEntry) {
  const Quest quest = infos(
      {"s", "a, after: s", "b, after: s", "c, after: s", "end, after: {all: [a, b, c]}"}, "ring: [c, a, b]");
  EXPECT_EQ(open_after(quest, {"s"}, 0), Ids{"c"});
  EXPECT_EQ(open_after(quest, {"s"}, 5), Ids{"b"});
  EXPECT_EQ(open_after(quest, {"s", "b"}, 5), Ids{"c"});
  EXPECT_EQ(open_after(quest, {"s", "b", "c"}, 5), Ids{"a"});
  EXPECT_EQ(open_after(quest, {"s", "b", "c", "a"}, 5), Ids{"end"});
}

Condition random_condition(Rng& rng, std::uint32_t earlier, int depth) {
  if (depth == 0 || rng.one_in(2)) return {Condition::Kind::station, std::to_string(rng.below(earlier))};
  Condition condition{rng.one_in(2) ? Condition::Kind::all : Condition::Kind::any};
  for (int parts = rng.between(1, 3); parts > 0; --parts)
    condition.parts.push_back(random_condition(rng, earlier, depth - 1));
  return condition;
}

Quest random_quest(Rng& rng) {
  Quest quest{.id = "q", .title = "Q", .stations = {{.id = "0"}}};
  for (int left = rng.between(0, 14); left > 0; --left) {
    const auto count = static_cast<std::uint32_t>(quest.stations.size());
    Station station{
        .id = std::to_string(count), .after = random_condition(rng, count, 3), .optional = rng.one_in(6)};
    if (!station.optional && rng.one_in(4)) {
      if (!quest.ring.empty()) station.after = quest.station(quest.ring.front())->after;
      quest.ring.push_back(station.id);
    }
    quest.stations.push_back(std::move(station));
  }
  rng.shuffle(quest.stations);
  return quest;
}

// Visits up to `most` open stations, and returns them.
Ids wander(const Quest& quest, Run& run, Rng& rng, std::size_t most) {
  const Graph graph(quest);
  Ids visited;
  for (auto open = graph.open(run); !open.empty() && visited.size() < most; open = graph.open(run)) {
    const Station& next = *open[rng.below(open.size())];
    EXPECT_FALSE(run.at(next.id).done);
    record(quest, run, {.station = next.id});
    visited.push_back(next.id);
  }
  return visited;
}

TEST(Graph, RandomQuestsNeverStrandAPlayerEvenOneWithTwoDevices) {
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    Rng rng(seed);
    const Quest quest = random_quest(rng);
    ASSERT_TRUE(check(quest).faults.empty());
    const quest::Run fresh = new_run(quest, rng.below(20));

    quest::Run alone = fresh;
    wander(quest, alone, rng, quest.stations.size());
    ASSERT_NE(Graph(quest).ending(alone), nullptr);

    quest::Run merged = fresh;
    quest::Run other = fresh;
    wander(quest, merged, rng, rng.below(6));
    for (const std::string& id : wander(quest, other, rng, rng.below(6)))
      record(quest, merged, {.station = id});
    wander(quest, merged, rng, quest.stations.size());
    ASSERT_NE(Graph(quest).ending(merged), nullptr);
  }
}

TEST(Graph, TheWalkGoesToTheNearestStationAndItsTarget) {
  EXPECT_NEAR(walk_metres(test::quest_from(R"(
id: q
title: Q
anywhere: true
stations:
  - {id: s, type: info, at: [0, 0]}
  - {id: far, type: info, after: s, at: [100, 140]}
  - {id: near, type: find, after: s, at: [30, 40], target: [100, 40]}
  - {id: bonus, type: info, after: s, at: [1, 1], optional: true}
  - {id: end, type: info, after: {all: [far, near]}, at: [100, 150]}
)")),
              50 + 70 + 100 + 10, 0.01);
}

Run with_setbacks(const Quest& quest, int wrong, int lost, bool skipped) {
  Run run = new_run(quest);
  for (int i = 0; i < wrong; ++i)
    record(quest, run, {.kind = Step::Kind::answered, .station = "riddle", .answer = {"1460"}});
  for (int i = 0; i < lost; ++i) record(quest, run, {.kind = Step::Kind::fight_lost, .station = "thief"});
  record(quest, run, {.kind = skipped ? Step::Kind::skipped : Step::Kind::fight_won, .station = "thief"});
  return run;
}

TEST(Reward, ShrinksWithEachSetbackToATenth) {
  Quest quest = test::quest_from(test::clock_quest);
  EXPECT_EQ(money(quest, with_setbacks(quest, 0, 0, false)), 200);
  EXPECT_EQ(money(quest, with_setbacks(quest, 1, 0, false)), 190);
  EXPECT_EQ(money(quest, with_setbacks(quest, 0, 1, false)), 180);
  EXPECT_EQ(money(quest, with_setbacks(quest, 0, 0, true)), 150);
  EXPECT_EQ(money(quest, with_setbacks(quest, 3, 2, true)), 80);
  EXPECT_EQ(money(quest, with_setbacks(quest, 40, 0, false)), 20);
  quest.difficulty = Difficulty::easy;
  EXPECT_EQ(money(quest, with_setbacks(quest, 1, 0, false)), 95);
  quest.difficulty = Difficulty::hard;
  EXPECT_EQ(money(quest, with_setbacks(quest, 1, 0, false)), 285);
}

TEST(Reward, TheCardNeedsEveryFightWonOnSomeDevice) {
  const Quest quest = test::quest_from(test::clock_quest);
  quest::Run run = with_setbacks(quest, 9, 9, true);
  EXPECT_EQ(reward_card(quest, run, Rng()), nullptr);
  record(quest, run, {.kind = Step::Kind::fight_won, .station = "thief"});
  EXPECT_EQ(reward_card(quest, run, Rng()), quest.card("cog"));
}

TEST(Steps, ThatDoNotFitTheQuestChangeNothing) {
  const Quest quest = test::quest_from(test::clock_quest);
  quest::Run run = new_run(quest);
  record(quest, run, {.station = "nowhere"});
  record(quest, run, {.kind = Step::Kind::answered, .station = "riddle", .question = 5, .right = true});
  record(quest, run, {.kind = Step::Kind::skipped, .station = "riddle"});
  record(quest, run, {.kind = Step::Kind::found, .station = "thief"});
  record(quest, run, {.kind = Step::Kind::fight_lost, .station = "well"});
  EXPECT_EQ(run, new_run(quest));
}

}  // namespace
}  // namespace mythtrail::quest
