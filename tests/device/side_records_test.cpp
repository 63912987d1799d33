// What is kept of Attention and Crowd ball.
#include "game/device/attention/records.h"
#include "game/device/crowd/records.h"
#include "game/device/scores/scores.h"
#include "tests/device/devices.h"

namespace mythtrail::device {
namespace {

TEST(Attention, AWinTakesEightyPercentUnlessTheStationSaysOtherwise) {
  EXPECT_TRUE(wins_attention({.right = 80, .wrong = 20}, nullptr));
  EXPECT_FALSE(wins_attention({.right = 79, .wrong = 21}, nullptr));
  const quest::GameTask lenient{.name = "attention", .options = {{"percent", 60}}};
  EXPECT_TRUE(wins_attention({.right = 60, .wrong = 40}, &lenient));
}

TEST_F(Devices, AGameOfAttentionIsRankedAndSetsThePaceOfTheNext) {
  Device ada = player("Ada");
  const Group group = must(Groups(ada).create("4b"));
  AttentionRecords records(ada);
  EXPECT_EQ(must(records.next_window()), attention::first_window);

  const attention::Report report{.right = 5, .wrong = 3, .window = attention::Millis{1800}};
  must(records.record(report, false));
  EXPECT_EQ(must(records.history()), std::vector{report});
  EXPECT_EQ(must(records.next_window()), report.window);
  EXPECT_EQ(must(Scores(ada).leaderboard(group.id, attention::game_name)).at(0).score.points, 20);
}

TEST_F(Devices, AGroupsCrowdTotalsCountWhatWasPostedToIt) {
  Device ada = player("Ada");
  const Group group = must(Groups(ada).create("4b"));
  CrowdRecords records(ada);
  must(records.record({.longest_flight_seconds = 40}, true));
  for (const int seconds : {12, 7}) must(records.post(group.id, {.longest_flight_seconds = seconds}, false));
  for (const int left : {3, 1, 3})
    must(records.post(group.id, {.mode = crowd::Mode::bomb, .left_points = left, .right_points = 2}, false));

  EXPECT_EQ(must(records.totals(group.id)),
            (CrowdTotals{.longest_flight_seconds = 12, .left_wins = 2, .right_wins = 1}));
  EXPECT_TRUE(must(Scores(ada).history(crowd::game_name)).at(0).won);
}

}  // namespace
}  // namespace mythtrail::device
