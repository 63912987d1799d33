#include "game/device/scores/scores.h"

#include "tests/device/devices.h"

namespace mythtrail::device {
namespace {

using Board = std::vector<std::pair<std::string, std::int64_t>>;

Board board_on(Device& device, const Group& group, std::string_view game = "space-math") {
  Board board;
  for (const GroupScore& entry : must(Scores(device).leaderboard(group.id, game)))
    board.emplace_back(entry.profile.name, entry.score.points);
  return board;
}

void score_points(Device& device, std::int64_t points) {
  must(Scores(device).record({.game = "space-math", .points = points, .ranked = true, .detail = "mine"}));
}

TEST_F(Devices, ALeaderboardHasEachPlayersBestAlsoFromBeforeTheyJoined) {
  Device ada = player("Ada");
  Device ben = player("Ben");
  const Group group = must(Groups(ada).create("4b"));
  for (const int points : {40, 90, 60}) score_points(ada, points);
  score_points(ben, 120);
  join(ben, ada, group);
  meet(ben, ada);

  const Board expected{{"Ben", 120}, {"Ada", 90}};
  EXPECT_EQ(board_on(ada, group), expected);
  EXPECT_EQ(board_on(ben, group), expected);
  EXPECT_FALSE(must(follow_up(ben)));
}

TEST_F(Devices, AGroupLearnsNoDetailAndNoUnrankedResult) {
  Device ada = player("Ada");
  const Group group = must(Groups(ada).create("4b"));
  const Score practice{.game = "memory", .points = 70, .won = true, .detail = std::string("a\0b", 3)};
  must(Scores(ada).record(practice));
  score_points(ada, 10);

  EXPECT_TRUE(must(Scores(ada).posted(group.id, "memory")).empty());
  EXPECT_EQ(must(Scores(ada).posted(group.id, "space-math")).at(0).score.detail, "");
  Device tablet = twin_of(ada);
  EXPECT_EQ(must(Scores(tablet).history("memory")), std::vector{practice});
}

}  // namespace
}  // namespace mythtrail::device
