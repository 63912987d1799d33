#pragma once

#include <gmock/gmock.h>

#include "client/screens/play/fight/fight_screen.h"
#include "game/device/players.h"
#include "game/ports/fakes/machine.h"
#include "tests/client/table/stacked_match.h"
#include "tests/support/scratch.h"

namespace mythtrail::screens {

// A fixture with a stage that has no window, and a clock that the test moves.
class StageTest : public ::testing::Test {
 protected:
  StageTest() { stage.set_hurried(true); }
  ~StageTest() override { stage.clear(); }

  const fight::Fight& show_fight(std::unique_ptr<test::StackedMatch> match) {
    const fight::Fight& fight = match->fight();
    stage.push(
        std::make_unique<FightScreen>(app, std::move(match), FightScreen::Exits{[this] { stage.pop(); }}));
    return fight;
  }

  const ui::Scene& scene() {
    stage.advance(now);
    return stage.scene();
  }
  bool shows(std::string_view id) { return scene().find(id) != nullptr; }
  paint::Rect area_of(std::string_view id) {
    if (!shows(id)) throw std::runtime_error(fmt::format("{} is not on the screen", id));
    return scene().find(id)->area;
  }

  void tap_at(paint::Point at) {
    stage.handle(ui::Press{at});
    stage.handle(ui::Release{at});
  }
  void tap(std::string_view id) { tap_at(area_of(id).centre()); }
  void drag(std::string_view from, std::string_view to) {
    const paint::Point end = area_of(to).centre();
    stage.handle(ui::Press{area_of(from).centre()});
    stage.handle(ui::Move{end});
    stage.handle(ui::Release{end});
  }

  test::Scratch folder;
  fakes::World world;
  fakes::Machine machine{world, folder.path()};
  ports::Home home = machine.homes.vacant();
  ui::Stage stage{machine.jobs};
  App app{stage,      machine.ports(),
          home,       test::must(device::create_player(machine.homes, home, {"Mia", "stoat"})),
          Features(), 1};

  ui::Seconds now = 0;
};

}  // namespace mythtrail::screens
