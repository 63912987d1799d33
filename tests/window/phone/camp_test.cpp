// The welcome, the camp, and the pages around a walk.
#include "tests/e2e/support/cli.h"
#include "tests/window/phone/phone.h"

namespace mythtrail::test {
namespace {

TEST_P(OnPhone, ANewPlayerIsWelcomed) {
  const Cli mia;
  ASSERT_TRUE(plays(mia.home(), R"(
    wait welcome
    fits
    tap to-language
    fits
    tap ok
    tap recover
    fits
    tap no
    tap begin
    fits
    tap avatar-dwarf-explorer
    tap nickname
    insets 24 0 0 0 200
    type Mia
    fits
    key enter
    insets 24 0 0 0
    wait recovery
    fits
    tap written-down
  )"));
  EXPECT_EQ(mia({"status"})["name"], "Mia");
}

TEST_P(OnPhone, TheCampLeadsToTheProfileTheHelpAndThePlayers) {
  const Cli player("Wilhelmina Wolkenbruch");
  EXPECT_TRUE(plays(player.home(), R"(
    tap camp
    fits
    tap to-statistics
    fits
    tap ok
    tap edit-profile
    fits
    tap no
    tap to-help
    fits
    tap to-credits
    fits
    tap ok
    until signs tap tab-signs
    fits
    tap back
    tap change-player
    wait player-1
    fits
    tap new-player
    fits
  )"));
}

TEST_P(OnPhone, EachSourceOfPositionsOpensItsForm) {
  display.use_real_ports();
  const Cli mia("Mia");
  EXPECT_TRUE(plays(mia.home(), R"(
    tap to-position
    fits
    tap source-tcp
    wait where
    fits
    tap source-replay
    type no-such-walk.gpx
    tap speed-5
    tap use
    fits
  )"));
}

}  // namespace
}  // namespace mythtrail::test
