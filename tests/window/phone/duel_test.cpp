#include "tests/e2e/support/cli.h"
#include "tests/window/phone/phone.h"

namespace mythtrail::test {
namespace {

const std::string to_the_lobby = "tap camp\ntap to-duels\n";

TEST_P(OnPhone, AStrangerIsChallengedToADraftWithATimer) {
  display.use_real_ports();
  const Cli mia("Mia");
  const Cli stranger("Maximilian Alexander");
  mia({"deck", "create", "My half-finished dragons"});
  Process host(stranger.command({"duel", "host", "--listen", "127.0.0.1:0", "--as", "greedy"}));
  EXPECT_TRUE(plays(mia.home(), to_the_lobby + fmt::format(R"(
    fits
    until by-address tap tab-more
    fits
    tap by-address
    type {}
    key enter
    wait invite-1
    fits
    tap invite-1
    tap timer
    tap home-made
    fits
    tap rules-draft
    fits
    tap start-duel
    wait turn-timer
    fits
    until hero-list tap pick-2
    fits
    tap to-picks
    wait card-20
    fits
    tap back
    tap pick-5
    wait duel
    wait turn-timer
    tap emote
    fits
    tap emote-2
    fits
    tap give-up
    tap yes
    wait rematch
    fits
  )",
                                                           host.await("listening on "))));
}

TEST_P(OnPhone, TheLadderLeadsToAReplayAndATournament) {
  const Cli ana("Ana");
  const Cli ben("Maximilian Alexander");
  const std::string invite = ana({"group", "create", "Class 4b of the school by the park"})["invite"];
  ben({"group", "join", invite, "--peer", Serving(ana).address});
  Process host(ana.command({"duel", "host", "--listen", "127.0.0.1:0", "--as", "greedy"}));
  ben({"duel", "join", host.await("listening on "), "--as", "random"});
  ASSERT_EQ(host.wait().status, 0);
  EXPECT_TRUE(plays(ana.home(), to_the_lobby + R"(
    until ladder-1 tap tab-more
    tap ladder-1
    fits
    tap rung-2
    fits
    tap watch-1
    tap next-move
    fits
    tap back
    tap to-tournament
    fits
    tap new-tournament
    fits
    tap start-tournament
    wait invite-1
    fits
    until rungs tap tab-ladder
    fits
    tap back
    until new-season tap tab-ladder
    tap new-season
    fits
    tap yes
    tap earlier-season
    fits
  )"));
}

TEST_P(OnPhone, TwoShareOneDevice) {
  const Cli mia("Mia");
  EXPECT_TRUE(plays(mia.home(), to_the_lobby + R"(
    until one-device tap tab-more
    tap one-device
    type Maximilian
    fits
    tap start-duel
    fits
    tap show-hand
    tap end-turn
    wait handover
    fits
    tap back
    wait resume
    fits
  )"));
}

}  // namespace
}  // namespace mythtrail::test
