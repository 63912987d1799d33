// A program that has the screens of play and common, and no others.
#include <gtest/gtest.h>

#include "client/screens/common/menu.h"
#include "client/screens/common/story/station_look.h"
#include "client/screens/play/camp/active_player.h"
#include "game/content/art/manifest.h"
#include "game/device/players.h"
#include "game/ports/fakes/machine.h"
#include "tests/support/results.h"
#include "tests/support/scratch.h"

namespace mythtrail::screens {
namespace {

class PlayAlone : public ::testing::Test {
 protected:
  void start(Features features) {
    test::must(device::create_player(machine.homes, home, {"Mia", "stoat"}));
    stage.resize(960, 540);
    stage.set_hurried(true);
    player.emplace(stage, machine.ports(), features, 1);
  }

  bool shows(std::string_view id) {
    player->tick();
    stage.advance(0);
    return stage.scene().find(id) != nullptr;
  }

  void tap(std::string_view id) {
    ASSERT_TRUE(shows(id)) << id;
    const paint::Point at = stage.scene().find(id)->area.centre();
    stage.handle(ui::Press{at});
    stage.handle(ui::Release{at});
  }

  test::Scratch folder;
  fakes::World world;
  fakes::Machine machine{world, folder.path()};
  ports::Home home = machine.homes.vacant();
  ui::Stage stage{machine.jobs};
  std::optional<ActivePlayer> player;
};

TEST_F(PlayAlone, OpensTheMapAndACampWithoutGamesOrWorkshop) {
  start({});
  EXPECT_TRUE(shows("map"));
  tap("camp");
  EXPECT_TRUE(shows("to-help"));
  EXPECT_FALSE(shows("to-games"));
  EXPECT_FALSE(shows("to-workshop"));
  tap("to-duels");
  EXPECT_FALSE(shows("to-help"));
}

TEST_F(PlayAlone, TheCampOpensWhatTheShellHandsIt) {
  start({.workshop_screen = [](App& app) { return menu_screen(app, {"own-workshop", "Workshop", "hut"}); }});
  tap("camp");
  tap("to-workshop");
  EXPECT_TRUE(shows("own-workshop"));
}

TEST_F(PlayAlone, AStationOfAMissingGameHasALookAndCannotBeOpened) {
  const quest::Station station{.task = quest::GameTask{.name = "memory"}};
  EXPECT_NE(art::find_picture(picture_of(Features(), station)), nullptr);
  EXPECT_EQ(Features().side_game("memory").open, nullptr);
}

TEST_F(PlayAlone, AcceptsADuelButNoSittingOfAMissingGame) {
  device::Invitation invitation;
  EXPECT_TRUE(Features().can_accept(invitation));
  invitation.sitting.emplace().game = "memory/1";
  EXPECT_FALSE(Features().can_accept(invitation));
}

}  // namespace
}  // namespace mythtrail::screens
