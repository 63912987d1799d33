#include <fmt/core.h>
#include <sched.h>

#include "tests/e2e/support/cli.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

// A quarter of the pixels give the same layout, and are painted sooner.
const std::string small_size = "960x540";

// Ana and Ben duel, and their teacher only ever syncs.
class Duellists : public ::testing::Test {
 protected:
  void form_class() {
    const std::string invite = teacher({"group", "create", "Class 4b"})["invite"];
    const Serving served(teacher);
    for (const Cli* pupil : {&ana, &ben}) (*pupil)({"group", "join", invite, "--peer", served.address});
    ana({"sync", served.address});
  }

  std::unique_ptr<Process> open(const Cli& player, const std::string& script) {
    return (&player == &ben ? bens_display : display).start(player.home(), script + "\nquit\n", small_size);
  }

  static void expect_success(Process& game) {
    const Finished finished = game.wait();
    EXPECT_EQ(finished.status, 0) << finished.err;
  }

  Display display;
  // A window that opens at the moment when another covers it waits to be seen.
  Display bens_display;
  Cli teacher{"Teacher"};
  Cli ana{"Ana"};
  Cli ben{"Ben"};
};

TEST_F(Duellists, TwoWindowsDuelDirectlyAndAThirdMembersLadderShowsIt) {
  display.use_real_ports();
  bens_display.use_real_ports();
  if (unshare(CLONE_NEWNET) != 0) GTEST_SKIP() << "Broadcasts need a network namespace of their own.";
  ASSERT_EQ(run({"ip", "link", "set", "lo", "up"}).status, 0);
  form_class();
  const auto anas = open(ana, R"(
    tap camp
    tap to-duels
    tap nearby
    tap invite-1
    tap rules-standard
    tap start-duel
    until fight-won tap end-turn
    expect Ben wants a rematch
    tap accept-rematch
    tap end-turn
    until fight-won tap end-turn
    expect Ben gave up, so you win.
    tap fight-done
    tap invite-1
    tap start-duel
    expect Ben does not want to duel now.
  )");
  const auto bens = bens_display.start(ben.home(), R"(
    tap camp
    tap to-duels
    tap nearby
    tap back
    tap to-collection
    expect Ana challenges you!
    expect It counts on the ladder of Class 4b.
    expect Built-in cards only.
    tap accept
    tap start-duel
    tap end-turn
    tap end-turn
    tap give-up
    tap yes
    tap rematch
    tap end-turn
    tap end-turn
    tap give-up
    tap yes
    tap fight-done
    tap decline
  )",
                                       small_size);
  expect_success(*anas);

  const Serving served(ana);
  teacher({"sync", served.address});
  expect_success(*open(teacher, R"(
    tap camp
    tap to-duels
    tap ladder-1
    expect 2 points
    expect Ana beat Ben
    expect Ben gave up
    tap watch-2
    until fight-over tap next-move
    expect Ana beat Ben
    tap fight-done
    tap new-season
    tap yes
    expect Season 2
    absent Ana beat Ben
    tap earlier-season
    expect 2 points
  )"));
}

TEST_F(Duellists, TwoWindowsPlayATournamentsDuelThroughTheRelayAcrossARestart) {
  display.use_real_ports();
  bens_display.use_real_ports();
  const Scratch data;
  Process relay({program("mythtrail-relay"), "--data", data.path(), "--listen", "127.0.0.1:0"});
  const std::string address = relay.await("listening on ");
  form_class();
  const std::string to_ladder = "tap camp\ntap to-duels\ntap ladder-1\n";
  expect_success(*open(teacher, to_ladder + R"(
    tap to-tournament
    tap new-tournament
    tap player-1
    tap start-tournament
    expect Still to play
  )"));
  for (const Cli* member : {&teacher, &ana, &ben}) {
    (*member)({"relay", "add", address});
    (*member)({"sync", address});
  }

  const auto anas = open(ana, to_ladder + R"(
    tap to-tournament
    tap invite-1
    tap rules-classic
    tap start-duel
    tap emote
    tap emote-1
    until cut-off tap end-turn
    expect No connection
    say alone
    until fight-won tap end-turn
    tap fight-done
    expect All duels are played!
  )");
  expect_success(*open(ben, R"(
    expect It counts in the tournament of Class 4b.
    tap accept
    tap start-duel
    expect Hello
    tap end-turn
  )"));
  anas->await("alone");
  const auto bens = bens_display.start(ben.home(), "tap end-turn\ntap give-up\ntap yes", small_size);
  expect_success(*anas);

  for (const Cli* member : {&ana, &teacher}) (*member)({"sync", address});
  expect_success(*open(teacher, to_ladder + R"(
    expect 1 point
    expect Ana beat Ben
    tap to-tournament
    expect All duels are played!
  )"));
}

// It is just for fun, so Ana can follow the hints. Ben stops his game in the draft, and only ends his turns.
TEST_F(Duellists, ADesktopAndAPhoneDraftAndDuel) {
  display.use_real_ports();
  bens_display.use_real_ports();
  const Scratch data;
  Process relay({program("mythtrail-relay"), "--data", data.path(), "--listen", "127.0.0.1:0"});
  const std::string address = relay.await("listening on ");
  const std::string invite = ana({"group", "create", "Class 4b"})["invite"];
  ana({"relay", "add", address});
  ben({"group", "join", invite, "--peer", address});
  ana({"sync", address});

  const auto anas = open(ana, R"(
    tap camp
    tap to-duels
    tap invite-1
    tap ranked
    tap start-duel
    wait pick-3
    fits
    until drafted tap pick-1
    fits
    say drafted
    until fight-won tap pointer hint
    tap rematch
    expect Ben gave up, so you win.
  )");
  EXPECT_TRUE(bens_display.plays(ben.home(), R"(
    expect A draft: you both build a new deck
    tap accept
    tap start-duel
    tap pick-3
    expect 1 of 20
  )",
                                 "360x640"));
  anas->await("drafted");
  const auto bens = bens_display.start(ben.home(), R"(
    expect 1 of 20
    until fight-lost tap pick-2 end-turn
    tap accept-rematch
    wait pick-1
    tap give-up
    tap yes
  )",
                                       "360x640");
  expect_success(*anas);
}

TEST_F(Duellists, AChallengeWaitsUntilTheTeacherHasLeftTheProjector) {
  display.use_real_ports();
  bens_display.use_real_ports();
  const Scratch data;
  Process relay({program("mythtrail-relay"), "--data", data.path(), "--listen", "127.0.0.1:0"});
  const std::string address = relay.await("listening on ");
  const std::string invite = teacher({"group", "create", "Class 4b"})["invite"];
  teacher({"relay", "add", address});
  ben({"group", "join", invite, "--peer", address});
  const auto wall = open(teacher, R"(
    tap camp
    tap to-workshop
    tap to-hand-out
    tap to-projector
    expect 1 new name
    say shown
    expect 2 new names
    absent Ben
    tap back
    expect 1 device connected
    absent Ben
    tap back
    expect Ben challenges you!
  )");
  wall->await("shown");
  const auto bens = bens_display.start(
      ben.home(), "tap camp\ntap to-duels\ntap invite-1\ntap start-duel\nwait waiting\nsay invited",
      small_size);
  bens->await("invited");
  ana({"group", "join", invite, "--peer", address});
  expect_success(*wall);
}

TEST(Window, DuelsAStrangerFoundByAddressWithATimer) {
  Display display;
  display.use_real_ports();
  const Cli mia("Mia");
  const Cli stranger("Zed");
  Process host(stranger.command({"duel", "host", "--listen", "127.0.0.1:0", "--as", "greedy"}));
  EXPECT_TRUE(display.plays(mia.home(),
                            fmt::format(R"(
    tap camp
    tap to-duels
    tap by-address
    type {}
    key enter
    expect In none of your groups
    tap invite-1
    expect it counts on no ladder
    tap timer
    tap start-duel
    wait turn-timer
    tap give-up
    tap yes
    expect You gave up, so Zed wins.
  )",
                                        host.await("listening on ")),
                            small_size));
}

TEST(Window, TwoOnOneDeviceHandItOverAndGoOnAfterARestart) {
  Display display;
  const Cli mia("Mia");
  const std::string to_setup = "tap camp\ntap to-duels\ntap one-device\n";
  ASSERT_TRUE(display.plays(mia.home(), to_setup + R"(
    type Tom
    tap start-duel
    tap show-hand
    tap end-turn
    expect No peeking
  )",
                            small_size));
  EXPECT_TRUE(display.plays(mia.home(), to_setup + R"(
    tap resume
    expect Tom
    tap show-hand
    wait hand-3
    tap give-up
    tap yes
    expect wins
    tap fight-done
    wait one-device-setup
  )",
                            small_size));
}

}  // namespace
}  // namespace mythtrail::test
