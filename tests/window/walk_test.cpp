// Playing with a receiver, and with several quests at once.
#include <fmt/core.h>

#include "tests/e2e/support/cli.h"
#include "tests/support/sentences.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

// Steps that replay a walk east along the 50th parallel, at a stride of 7 m, and return to the map.
std::string replay_east(const Cli& player, int from_stride, int to_stride) {
  std::string log;
  for (int stride = from_stride; stride <= to_stride; ++stride)
    log += rmc(stride * 5, 50, 8 + stride * 0.0001);
  const auto file = player.files.write(fmt::format("{}.nmea", from_stride), log);
  return fmt::format("tap to-position\ntap source-replay\ntype {}\ntap speed-25\ntap use\ntap back\n",
                     file.string());
}

TEST(Walking, TheHeadsUpViewLeadsToAStationThatOnlyGpsOpens) {
  Display display;
  display.use_real_ports();
  const Cli mia("Mia");
  mia({"group", "create", "Class"});
  mia({"quest", "publish", "--group", "Class", mia.files.write("lane.yaml", R"(
id: lane
title: The Lane
check_in: [gps]
stations:
  - {id: gate, type: info, at: "50, 8.002", text: The gate creaks.}
  - {id: barn, type: info, after: gate, at: "50.002, 8.002", text: Hay.}
)")});
  EXPECT_TRUE(display.plays(mia.home(),
                            "tap quests\ntap quest-lane\ntap start-quest\n" + replay_east(mia, 0, 20) + R"(
    tap enlarge
    wait heads-up-view
    expect You are there!
    tap open
    expect The gate creaks.
    tap onward
    wait heads-up-view
    expect Replay over
    expect 222 m
    expect to the north
    key escape
    wait station-barn
  )"));
  EXPECT_EQ(mia({"position"}).at("source"), "replay");
}

TEST(Walking, TheQuestLogKeepsSeveralQuestsAndBringsOneAlong) {
  const Cli mia("Mia");
  EXPECT_TRUE(Display().plays(mia.home(), R"(
    tap quest-moon-thief
    tap start-quest
    tap open
    tap onward
    tap quests
    tap quest-dragon-egg
    tap start-quest
    expect The empty nest
    tap quests
    expect 1 station done
    expect 46 m to the north-east
    tap follow-quest-moon-thief
    wait station-tree
    tap me
    type 50, 8
    key enter
    tap quests
    tap bring-quest-moon-thief
    wait map
    expect 46 m to the north-east
  )",
                              "800x1280"));
}

}  // namespace
}  // namespace mythtrail::test
