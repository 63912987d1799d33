// The game's screen on a stage with no window, and with a clock that the test moves.
#include "client/screens/side/space_math/flight_screen.h"
#include "client/screens/side/space_math/screens.h"
#include "client/ui/dialog.h"
#include "game/device/players.h"
#include "game/device/scores/scores.h"
#include "game/ports/fakes/machine.h"
#include "tests/support/results.h"
#include "tests/support/scratch.h"

namespace mythtrail::screens::space {
namespace {

using space_math::Outcome;

class SpaceScreen : public ::testing::TestWithParam<paint::Size> {
 protected:
  SpaceScreen() {
    stage.resize(static_cast<int>(GetParam().w / 4), static_cast<int>(GetParam().h / 4));
    stage.push(space_math_screen(app, std::nullopt));
    auto screen = std::make_unique<FlightScreen>(
        app, test::must(Flight::launch(app.device, space_math::Levels::generated, 5, nullptr)), nullptr);
    flight = &screen->flight();
    stage.push(std::move(screen));
    stage.advance(now);
  }
  ~SpaceScreen() override { stage.clear(); }

  void pass(double seconds) {
    for (const double end = now + seconds; now < end;) stage.advance(now += 0.25);
  }
  void press(ui::Key key) {
    stage.handle(key);
    pass(0.25);
  }
  void tap(std::string_view id) {
    stage.advance(now);
    ASSERT_NE(stage.scene().find(id), nullptr) << id;
    const Point at = stage.scene().find(id)->area.centre();
    stage.handle(ui::Press{at});
    stage.handle(ui::Release{at});
  }

  void win_by_keys() {
    using enum ui::Key;
    const bool upright = GetParam().h > GetParam().w;
    const auto keys = upright ? std::array{right, up, left, down} : std::array{up, right, down, left};
    const space_math::Mission& mission = flight->mission();
    const space_math::Solution solution = solve(mission.level()).value();
    for (const space_math::Direction way : solution.route) {
      const ui::Key key = keys.at(static_cast<std::size_t>(way));
      if (mission.level()[mission.astronaut().at.next(way)].is_box()) {
        press(key);
        press(space);
      }
      press(key);
    }
    ASSERT_EQ(mission.outcome(), Outcome::won);
  }

  std::vector<device::Score> scores() { return test::must(device::Scores(app.device).history(game_name)); }

  test::Scratch folder;
  fakes::World world;
  fakes::Machine machine{world, folder.path()};
  ports::Home home = machine.homes.vacant();
  ui::Stage stage{machine.jobs};
  App app{stage,      machine.ports(),
          home,       test::must(device::create_player(machine.homes, home, {"Mia"})),
          Features(), 1};
  const Flight* flight = nullptr;
  ui::Seconds now = 0;
};

TEST_P(SpaceScreen, NinetySecondsEndTheStreakAndPausesDoNotCount) {
  pass(40);
  stage.handle(ui::Key::escape);
  pass(500);
  tap("resume");
  pass(10);
  ui::tell(stage, "Ben", "Shall we duel?");
  pass(500);
  tap("ok");
  pass(500);
  tap("go-on");
  pass(39.75);
  EXPECT_EQ(flight->mission().outcome(), Outcome::playing);
  EXPECT_TRUE(scores().empty());
  pass(0.25);
  EXPECT_EQ(flight->mission().outcome(), Outcome::out_of_time);
  EXPECT_EQ(scores().size(), 1U);
}

TEST_P(SpaceScreen, HalfSpeedGivesTwiceTheTimeAndIsRemembered) {
  tap("pause");
  tap("speed-50");
  tap("resume");
  pass(179.75);
  EXPECT_FALSE(flight->over());
  pass(1.25);
  tap("again");
  EXPECT_FALSE(flight->over());
  EXPECT_EQ(flight->speed_percent(), 50);
}

TEST_P(SpaceScreen, ATapJustBesideASmallBoxIsMeantForIt) {
  pass(0.25);
  const Rect box = stage.scene().find("digit-1")->area;
  ASSERT_LT(box.w, 36);
  const Point beside = box.at(box.x < stage.scene().find("field")->area.centre().x ? 1.1 : -0.1, 0.5);
  stage.handle(ui::Press{beside});
  stage.handle(ui::Release{beside});
  EXPECT_EQ(flight->pilot().goal(), flight->mission().level().digit(0));
}

TEST_P(SpaceScreen, KeysAloneWinLevelsAndClosingTheWindowKeepsTheScore) {
  for (int level = 1; level <= 4; ++level) {
    ASSERT_EQ(flight->level(), level);
    win_by_keys();
    for (int repeats = 0; repeats < 8; ++repeats) press(ui::Key::left);
    pass(0.5);
    press(ui::Key::enter);
  }
  const int score = flight->streak().score();
  stage.clear();
  EXPECT_EQ(scores(), (std::vector<device::Score>{{game_name, score, true, true}}));
}

TEST_P(SpaceScreen, AHeldArrowWalksOnWithoutRepeatsAndStopsWhenItIsLetGo) {
  const auto steps = [this] {
    return steps_between(flight->mission().astronaut().at, space_math::landing_pad);
  };
  press(ui::Key::up);
  pass(1);
  EXPECT_EQ(steps(), 1);
  stage.handle(ui::Key::up);
  stage.held_keys() = {ui::Key::up};
  pass(0.5);
  const int walked = steps();
  EXPECT_GT(walked, 3);
  stage.handle(ui::Key::up);
  stage.held_keys() = {};
  pass(1);
  EXPECT_EQ(steps(), walked);
}

TEST_P(SpaceScreen, AShotSoundsUnlessSoundIsOff) {
  pass(1);
  const ui::Voice before = stage.voice();
  press(ui::Key::space);
  const ui::Voice shot = stage.voice();
  ASSERT_NE(shot, before);
  EXPECT_GT(std::ranges::max(*shot.samples), 3'000);
  test::must(app.set_preferences({.sound = false}));
  press(ui::Key::space);
  EXPECT_EQ(flight->mission().shots(), 2);
  EXPECT_EQ(stage.voice(), shot);
}

INSTANTIATE_TEST_SUITE_P(BothWays, SpaceScreen,
                         ::testing::Values(paint::Size{1280, 720}, paint::Size{800, 1280}));

}  // namespace
}  // namespace mythtrail::screens::space
