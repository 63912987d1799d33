// The window's Network against a real `serve`.
#include "game/platform/network.h"

#include <csignal>

#include "game/device/chat.h"
#include "tests/e2e/support/cli.h"
#include "tests/support/results.h"

namespace mythtrail::platform {
namespace {

using test::eventually;
using test::must;

int open_sockets() {
  int sockets = 0;
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
    std::error_code closed_meanwhile;
    sockets += entry.is_socket(closed_meanwhile) ? 1 : 0;
  }
  return sockets;
}

class Networking : public ::testing::Test {
 protected:
  Result<Report> outcome_of(Ticket ticket) {
    std::optional<Finished> finished;
    EXPECT_TRUE(eventually([&] { return (finished = network.take_finished()).has_value(); }));
    EXPECT_EQ(finished.value().ticket, ticket);
    return finished.value().report;
  }

  test::Cli teacher{"Ms Holt"};
  std::string invite = teacher({"group", "create", "4b"}).at("invite");
  test::Serving serving{teacher};
  test::Scratch scratch;
  Home home{scratch.path()};
  device::Device ana = must(home.create({"Ana"}));
  int sockets_before = open_sockets();
  Network network{home};
};

TEST_F(Networking, IsSilentUntilAskedAndAgainOnceTurnedOff) {
  must(device::Groups(ana).create("Club"));
  ASSERT_TRUE(eventually([&] { return network.state().unsent > 0; }));
  EXPECT_EQ(network.state().mood, device::SyncMood::off);
  EXPECT_EQ(open_sockets(), sockets_before);

  must(outcome_of(network.start(Sync{ByAddress{serving.address}, invite})));
  EXPECT_TRUE(eventually([&] { return open_sockets() > sockets_before; }));
  network.set_nearby(false);
  EXPECT_TRUE(eventually(
      [&] { return open_sockets() == sockets_before && network.state().mood == device::SyncMood::off; }));
}

TEST_F(Networking, StaysInStepAfterJoiningAndTellsOfARemoval) {
  const Report report = must(outcome_of(network.start(Sync{ByAddress{serving.address}, invite})));
  EXPECT_EQ(report.summary, "You are in \"4b\".");
  const device::GroupId group = report.joined.value().id;

  teacher({"chat", "say", "4b", "Lunch!"});
  EXPECT_TRUE(eventually([&] { return must(device::Chat(ana).log(group)).size() == 1; }));
  must(device::Chat(ana).say(group, "Coming"));
  EXPECT_TRUE(eventually([&] { return teacher.chat() == test::Words{"Ms Holt: Lunch!", "Ana: Coming"}; }));
  EXPECT_TRUE(eventually(
      [&] { return network.state().headline == "Up to date with Ms Holt" && network.state().unsent == 0; }));

  teacher({"group", "remove", "4b", "Ana"});
  EXPECT_TRUE(eventually([&] { return network.state().advice.find("removed") != std::string::npos; }));
  EXPECT_EQ(network.state().mood, device::SyncMood::trouble);
}

TEST_F(Networking, EveryErrandReportsOnceEvenIfCancelled) {
  EXPECT_TRUE(test::fails(outcome_of(network.start(Sync{ByAddress{serving.address}, "ABC"})),
                          ErrorCode::invalid, "invite code"));

  kill(serving.process.pid(), SIGSTOP);
  const Ticket running = network.start(Sync{ByAddress{serving.address}, invite});
  const Ticket waiting = network.start(ExportBundle{scratch / "class.bundle"});
  EXPECT_TRUE(network.busy());
  network.cancel();
  EXPECT_FALSE(outcome_of(running));
  EXPECT_FALSE(outcome_of(waiting));
  EXPECT_FALSE(network.busy());
  EXPECT_FALSE(std::filesystem::exists(scratch / "class.bundle"));
}

}  // namespace
}  // namespace mythtrail::platform
