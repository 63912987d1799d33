// Attention and Crowd ball in the real window.
#include <gmock/gmock.h>

#include "tests/e2e/support/cli.h"
#include "tests/window/support/display.h"
#include "tools/bench/film.h"

namespace mythtrail::test {
namespace {

class CameraGames : public testing::Test {
 protected:
  CameraGames() { mia({"group", "create", "4b"}); }

  testing::AssertionResult plays(std::string_view game, std::string_view script) {
    return display.plays(
        mia.home(), fmt::format("tap camp\ntap to-games\ntap play-{}\nfreeze\n{}", game, script), "960x540");
  }

  testing::AssertionResult plays_station(std::string_view keys, std::string_view script) {
    const auto quest =
        mia.files.write("q.yaml", fmt::format("id: q\ntitle: Q\nanywhere: true\nstations:\n"
                                              "  - {{id: gate, type: info, at: [0, 0], text: Hello}}\n"
                                              "  - {{id: fair, after: gate, at: [0, 60], text: Play, {}}}\n",
                                              keys));
    mia({"quest", "publish", quest, "--group", "4b"});
    return display.plays(mia.home(),
                         fmt::format("tap quests\ntap quest-q\ntap start-quest\ntap open\ntap onward\ntap "
                                     "walk\ntap open\ntap start-game\nfreeze\n{}\nwait station",
                                     script),
                         "960x540");
  }

  [[nodiscard]] bool quest_is_done() const { return mia({"results", "4b"}).at("runs").at(0).at("finished"); }

  [[nodiscard]] std::string watching(const bench::Film& film) const {
    return fmt::format("tap choose-camera\ntype {}\ntap yes\n",
                       mia.files.write("film.y4m", film.bytes()).string());
  }

  static bench::Film crowd_film() {
    bench::Film film(320, 240, 10);
    for (int frame = 0; frame < 40; ++frame) film.shoot(bench::waving_crowd(frame / 10.0));
    return film;
  }

  Cli mia{"Mia"};
  Display display;
};

TEST_F(CameraGames, AttentionTakesKeysTapsAndAGamepadAndItsClockStopsInAPause) {
  ASSERT_TRUE(plays("attention", R"(
    tap start-attention
    pass-until no-crown
    pass 0.5
    key left
    expect Well seen!
    pass-until no-crown
    pass 0.2
    key escape
    pass 300
    tap speed-75
    tap resume
    pass 0.8
    tap answer-right
    expect There was none
    pass-until crown
    pass 1.5
    pad right
    expect 2 right
    pass-until attention-report
    expect Crowns found: 1 of
    tap attention-done
    expect Slow)"));
  const Json report = mia({"attention", "report"}).at("games").at(0);
  EXPECT_EQ(report.at("right"), 2);
  EXPECT_EQ(report.at("wrong"), 1);
  EXPECT_NEAR(report.at("response_ms").get<double>(), 1025, 26)
      << "A script's clock moves in steps of 50 ms.";
}

TEST_F(CameraGames, AttentionAsAStationTakesTheCrownsToo) {
  ASSERT_TRUE(plays_station("type: attention, percent: 90", R"(
    tap start-attention
    pass-until attention-report
    expect 0% right, and it takes 90%
    tap attention-done
    tap start-attention
    until attention-report tap crown no-crown
    expect You did it!
    tap attention-done)"));
  EXPECT_TRUE(quest_is_done());
}

TEST_F(CameraGames, AttentionTakesARaisedArm) {
  display.use_real_ports();
  bench::Film film(320, 240, 10);
  for (int frame = 0; frame < 30; ++frame)
    film.shoot({{.x = 0.8, .y = 0.7 - 0.05 * std::clamp(frame - 15, 0, 8)}});
  ASSERT_TRUE(plays("attention", "tap by-arm\n" + watching(film) + R"(
    wait picture
    pass 3
    expect That was left.
    tap start-attention
    wait running
    pass-until no-crown
    pass 2
    expect 1 right)"));
}

TEST_F(CameraGames, ABombGameRunsFromAFileAndItsResultReachesTheGroup) {
  display.use_real_ports();
  ASSERT_TRUE(plays("crowd-ball", "tap bomb\n" + watching(crowd_film()) + R"(
    tap start-crowd
    expect Hands up
    pass 4
    wait ball
    key space
    wait movement-image
    key space
    pass 100
    expect wins!
    expect Saved to 4b
    tap crowd-done
    wait crowd-ball)"));
  Json saved = mia({"crowd", "results", "4b"}).at("games").at(0);
  EXPECT_EQ(std::max(saved.at("left"), saved.at("right")), 3);
  EXPECT_GT(saved.at("hits"), 5);
}

TEST_F(CameraGames, ABeachBallStationTakesMovementFromASecondSource) {
  display.use_real_ports();
  mia.files.write("arms.y4m", crowd_film().bytes());
  bench::Film poster(64, 48, 1);
  poster.shoot({});
  poster.shoot({});
  mia.files.write("poster.y4m", poster.bytes());
  const auto room =
      mia.files.write("hall.yaml", "picture: poster.y4m\nmovement: arms.y4m\nfloor: {left: 10, right: 0}\n");
  ASSERT_TRUE(plays_station("type: crowd-ball, seconds: 3", fmt::format(R"(
    tap choose-room
    type {}
    tap yes
    tap start-crowd
    expect Hands up
    pass 200
    expect You did it!
    tap crowd-done)",
                                                                        room.string())));
  EXPECT_TRUE(quest_is_done());
}

TEST_F(CameraGames, ABadRoomFileAndAMissingCameraAreExplained) {
  display.use_real_ports();
  EXPECT_TRUE(plays("crowd-ball", fmt::format(R"(
    tap choose-room
    type {}
    tap yes
    expect hall.yaml, line 1: The key "wals" is unknown.
    tap no-room
    tap choose-camera
    type camera:{}
    tap yes
    tap start-crowd
    expect It is not there. Plug it in
    tap go-on
    tap leave-game
    wait crowd-ball)",
                                              mia.files.write("hall.yaml", "wals: {left: 5}").string(),
                                              (mia.files / "video0").string())));
}

}  // namespace
}  // namespace mythtrail::test
