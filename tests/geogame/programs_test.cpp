// The real command line and the real window.
#include <fmt/core.h>

#include "client/paint/image.h"
#include "tests/e2e/support/cli.h"
#include "tests/support/results.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

TEST(Analyse, GivesTheTableOfTheGridAtEverySyncTime) {
  const Cli cli;
  const auto plot = cli.files / "plot.png";
  const Json result = cli({"geogame", "analyse", GEO_GRID, "--plot", plot});
  ASSERT_EQ(result.at("rows").size(), 121U);
  for (int tenths = 0; tenths <= 120; ++tenths) {
    const Json& row = result.at("rows").at(tenths);
    const int depth = tenths <= 5 ? 4 : tenths <= 46 ? 5 : tenths <= 112 ? 7 : 9;
    EXPECT_EQ(row.at("sync"), tenths / 10.0);
    EXPECT_EQ(row.at("winner"), depth == 9 ? "draw" : "x") << tenths;
    EXPECT_EQ(row.at("depth"), depth) << tenths;
    EXPECT_EQ(std::ranges::count_if(row.at("line"), [](const Json& leg) { return leg.at("marks") == true; }),
              depth);
  }
  EXPECT_EQ(result.at("suggestion"), (Json{{"from", 4.7}, {"to", 11.2}, {"sync", 7.9}}));
  EXPECT_EQ(must(paint::Image::decode(contents_of(plot), 2000)).width(), 1280);
}

TEST(Analyse, NamesWhatIsWrongWithALayout) {
  const Cli cli;
  const std::string grid = contents_of(GEO_GRID);
  for (const auto& [good, bad, reason] :
       std::vector<std::array<std::string, 3>>{{"[8.6, 8.6]", "[4.3, 0]", "Places 2 and 9 are the same"},
                                               {", [8.6, 8.6]", "", "takes 9 places, and the layout has 8"},
                                               {"[4.3, 0]", "[4,3, 0]", "two numbers of metres"},
                                               {"[4.3, 0]", "[1e300, 0]", "over 100 km"},
                                               {"x: 1.1", "x: 0", "A speed must be"},
                                               {"step: 0.1", "step: 0", "from 0.001 to"},
                                               {"step: 0.1", "step: 0.001", "12001 sync times"},
                                               {"from: 0", "from: 13", "from 13 to"},
                                               {"tic-tac-toe", "chess", "tic-tac-toe"},
                                               {"start:", "strat:", "Did you mean \"start\"?"}}) {
    const std::string text = std::string(grid).replace(grid.find(good), good.size(), bad);
    const Finished finished = cli.run({"geogame", "analyse", cli.files.write("field.yaml", text)});
    EXPECT_EQ(finished.status, 1) << bad;
    EXPECT_NE(finished.err.find(reason), std::string::npos) << finished.err;
  }
}

TEST(GeogameWindow, BothGamesArePlayedFromTheCamp) {
  const Cli mia("Mia");
  EXPECT_TRUE(Display().plays(mia.home(), R"(
    tap camp
    tap to-games
    tap play-geogame
    tap on-foot
    expect Playing on foot needs GPS
    tap ok
    tap one-device
    expect Mia, where to?
    tap place-7
    expect A friend, where to?
    tap place-7
    wait x-at-7
    key escape
    tap yes
    tap play-level-1
    until geogame-over tap pointer hint
    expect You win!
    tap geogame-done
    tap back
    tap play-geo-poker
    tap play-level-1
    until geogame-over tap pointer hint
    expect Time is up
  )"));
}

TEST(GeogameWindow, DraggingASpotChangesTheSuggestionAndTwoEqualSpotsAreNamed) {
  const Cli mia("Mia");
  EXPECT_TRUE(Display().plays(mia.home(), R"(
    tap camp
    tap to-games
    tap play-geogame
    tap place-spots
    expect makes a good game
    drag spot-9 spot-5
    expect Spots 5 and 9 are the same place
    drag spot-9 start
    wait analysed
    tap more-sync
    tap use-spots
    wait geogame-lobby
  )"));
}

TEST(GeogameWindow, AWinCompletesAStation) {
  const Cli mia("Mia");
  mia({"group", "create", "Class"});
  mia({"quest", "publish", "--group", "Class", mia.files.write("lawn.yaml", R"(
id: lawn
title: The Lawn
stations:
  - {id: gate, type: info, at: "50, 8", text: A piglet blocks the way.}
  - id: lawn
    type: geogame
    after: gate
    at: "50, 8"
    text: Race the piglet.
    then: The piglet steps aside.
    sync: 25
    spots: ["50.0009, 8.0004", "50.0009, 8.0008", "50.0009, 8.0012",
            "50.0006, 8.0004", "50.0006, 8.0008", "50.0006, 8.0012",
            "50.0003, 8.0004", "50.0003, 8.0008", "50.0003, 8.0012"]
)")});
  EXPECT_TRUE(Display().plays(mia.home(), R"(
    tap quests
    tap quest-lawn
    tap start-quest
    until geogame-lobby tap start-game onward open walk
    expect you must stay for 0:25
    tap play-level-1
    until geogame-over tap pointer hint
    tap geogame-done
    expect The piglet steps aside.
  )"));
}

}  // namespace
}  // namespace mythtrail::test
