// Each refusal, as the player sees it, and what happens once its cause is gone.

#include <sched.h>
#include <sys/mount.h>

#include <fstream>

#include "tests/posix/running_session.h"
#include "tests/relay/running_relay.h"

namespace mythtrail::test {
namespace {

void say_much(const Cli& player, int kilobytes) {
  std::string lines;
  for (int i = 0; i < kilobytes; ++i) lines += std::string(1000, 'a') + "\n";
  player({"chat", "say", "4b", "--lines", player.files.write("lines", lines)});
}

::testing::AssertionResult game_shows(const Cli& player, std::string_view words) {
  RunningSession game(player.home());
  if (eventually([&] { return game.state().advice.find(words) != std::string::npos; }))
    return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << game.state().headline << ": " << game.state().advice;
}

TEST(Refusal, OfAGroupPastItsQuotaSparesOtherGroupsAndRemovals) {
  RunningRelay relay("space_quota: 200 KiB");
  const Teacher teacher(relay);
  const Cli ana("Ana");
  ana({"group", "join", teacher.invite, "--peer", relay.address});
  teacher({"sync", relay.address});
  say_much(ana, 300);
  EXPECT_TRUE(is_told(ana, {"sync", relay.address}, "past the quota of 200 KiB for one group"));
  EXPECT_TRUE(relay.reports("refusals_total{ground=\"space_quota\"} 1"));
  EXPECT_TRUE(game_shows(ana, "past the quota"));
  EXPECT_GT(ana.group().at("unsent"), 0);
  const Teacher colleague(relay);

  EXPECT_THAT(relay.stop().err, HasSubstr("Refused data for the space " + teacher.id.substr(0, 12)));
  relay.start("space_quota: 1 KiB");
  teacher({"group", "remove", "4b", "Ana"});
  teacher({"sync", relay.address});
  EXPECT_TRUE(is_told(ana, {"sync", relay.address}, "You were removed"));
}

TEST(Refusal, ByAFullRelayEvictsNothingAndEndsWithALargerQuota) {
  RunningRelay relay("total_quota: 400 KiB");
  const Teacher teacher(relay);
  say_much(teacher, 500);
  EXPECT_TRUE(is_told(teacher, {"sync", relay.address}, "This relay is full: its quota is 400 KiB"));
  const Cli ana("Ana");
  ana({"group", "join", teacher.invite, "--peer", relay.address});
  EXPECT_GT(ana.chat().size(), 100U);

  relay.stop();
  relay.start();
  for (const Cli* each : std::array<const Cli*, 2>{&teacher, &ana}) (*each)({"sync", relay.address});
  EXPECT_EQ(ana.chat().size(), 500U);
}

TEST(Refusal, ByAFullDiskLeavesTheRelayServing) {
  if (unshare(CLONE_NEWNS) != 0) GTEST_SKIP() << "A mount namespace cannot be made here.";
  RunningRelay relay;
  relay.stop();
  ASSERT_EQ(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), 0);
  ASSERT_EQ(mount("tmpfs", relay.data().c_str(), "tmpfs", 0, "size=4m"), 0);
  relay.start();
  const Teacher teacher(relay);
  const Cli ana("Ana");
  ana({"group", "join", teacher.invite, "--peer", relay.address});
  teacher({"chat", "say", "4b", "In time"});
  teacher({"sync", relay.address});

  std::ofstream(relay.data() / "filler") << std::string(4 << 20, 'x');
  say_much(teacher, 100);
  EXPECT_TRUE(is_told(teacher, {"sync", relay.address}, "The relay says: The disk here is full"));
  EXPECT_TRUE(game_shows(teacher, "The disk here is full"));
  ana({"sync", relay.address});
  EXPECT_THAT(ana.chat(), ElementsAre("Teacher: In time"));

  std::filesystem::remove(relay.data() / "filler");
  EXPECT_EQ(teacher({"sync", relay.address}).at("sent"), 100);
  EXPECT_THAT(relay.stop().err, HasSubstr("The disk is full"));
  umount2(relay.data().c_str(), MNT_DETACH);
}

TEST(Refusal, OfSomeoneWhoIsNoMember) {
  const RunningRelay relay;
  const Teacher teacher(relay);
  const Cli stranger("Eve");
  const std::string other_code = Cli("Other")({"group", "create", "5a"}).at("invite");
  EXPECT_TRUE(stranger.refuses({"group", "join", other_code, "--peer", relay.address}, "invite code"));
  EXPECT_EQ(stranger({"relay", "add", relay.address}).at("received"), 0);
  EXPECT_TRUE(stranger({"status"}).at("groups").empty());
}

TEST(Refusal, OfARelayWithAnotherKeyComesBeforeAnythingIsSent) {
  RunningRelay relay;
  const Teacher teacher(relay);
  relay.stop();
  std::filesystem::remove_all(relay.data());
  relay.start();
  EXPECT_TRUE(teacher.refuses({"sync", relay.address}, "another key"));
  EXPECT_TRUE(teacher.refuses({"relay", "add", relay.address}, "another key"));
  EXPECT_TRUE(game_shows(teacher, "another key"));
  EXPECT_THAT(relay.run({"list"}).out, Not(HasSubstr("home")));

  teacher({"relay", "remove", relay.address});
  EXPECT_EQ(teacher({"relay", "add", relay.address}).at("key"), relay.key());
  EXPECT_THAT(relay.run({"list"}).out, HasSubstr(teacher.id));
}

TEST(Refusal, OfOneConnectionTooMany) {
  for (const char* setting : {"connections: 1", "connections_per_address: 1"}) {
    const RunningRelay relay(setting);
    const Cli ana("Ana");
    const Serving first(ana, {"--peer", relay.address});
    ASSERT_TRUE(relay.reports("connections{peer=\"device\"} 1"));
    EXPECT_TRUE(is_told(ana, {"sync", relay.address}, "as many connections as it takes"));
  }
}

}  // namespace
}  // namespace mythtrail::test
