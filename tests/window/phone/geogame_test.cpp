#include "tests/e2e/support/cli.h"
#include "tests/window/phone/phone.h"

namespace mythtrail::test {
namespace {

std::string to_geogame_lobby(std::string_view game) {
  return fmt::format("tap camp\ntap to-games\ntap play-{}\nwait geogame-lobby\nfits\n", game);
}

TEST_P(OnPhone, TheSpotsOfAGeogameArePlacedOnAMapThatTurns) {
  const Cli mia("Mia");
  EXPECT_TRUE(
      plays(mia.home(), to_geogame_lobby("geogame") + (size() == "844x390" ? "" : "tap tab-terms") + R"(
    fits
    tap place-spots
    wait analysed
    fits
    absent compass
    pinch spot-5 0.9 40
    wait compass
    fits
    tap centre
    absent compass
    drag spot-9 spot-5
    fits
    drag spot-9 start
    wait analysed
    tap more-sync
    fits
    tap use-spots
    wait geogame-lobby
  )"));
}

TEST_P(OnPhone, GeoTicTacToeIsPlayedToItsEnd) {
  const Cli mia("Mia");
  EXPECT_TRUE(plays(mia.home(), to_geogame_lobby("geogame") + R"(
    tap play-level-1
    wait hint
    fits
    until geogame-over tap pointer hint
    fits
    tap geogame-done
    wait geogame-lobby
  )"));
}

TEST_P(OnPhone, GeoPokerIsPlayedToItsEnd) {
  const Cli mia("Mia");
  EXPECT_TRUE(plays(mia.home(), to_geogame_lobby("geo-poker") + R"(
    tap play-level-1
    tap hands
    wait poker-hands
    fits
    tap ok
    fits
    until take-1 tap pointer hint
    fits
    until geogame-over tap pointer hint
    fits
  )"));
}

}  // namespace
}  // namespace mythtrail::test
