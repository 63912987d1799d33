// Devices that are told no address, and find each other.
#include <gmock/gmock.h>

#include <csignal>
#include <deque>

#include "base/result.h"
#include "tests/torture/lan.h"

namespace mythtrail::test {
namespace {

class Nearby : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!build_lan()) GTEST_SKIP() << "A network namespace cannot be made here.";
  }

  void serve(const Laptop& laptop) {
    servers.emplace_back(laptop.command({"serve", "--nearby"})).await("listening on ");
  }

  void all_say(int messages) {
    for (const Laptop& laptop : laptops) laptop.player(say_batch(laptop.player, ++batches, messages));
  }

  bool all_come_to_hold(std::size_t messages) {
    return eventually([&] {
      return std::ranges::all_of(laptops, [&](const Laptop& laptop) {
        return std::cmp_equal(look_up(laptop.player, "SELECT count(*) FROM chat"), messages);
      });
    });
  }

  // What a device has received by UDP, and how much of other players' sealed changes it holds.
  struct Account {
    std::int64_t received = 0;
    std::int64_t held = 0;
    std::chrono::steady_clock::time_point time = std::chrono::steady_clock::now();
  };
  std::vector<Account> accounts() {
    std::vector<Account> all;
    all.reserve(laptops.size());
    for (const Laptop& laptop : laptops) {
      all.push_back({laptop.bytes_received(),
                     look_up(laptop.player,
                             "SELECT sum(length(changes)) FROM sync_pieces JOIN sync_logs l ON l.id = log "
                             "WHERE author != (SELECT player FROM sync_replica)")});
    }
    return all;
  }

  // The most that any device has received since `before`, in times what it lacked then.
  double worst_overhead(std::string_view stage, const std::vector<Account>& before) {
    const std::vector<Account> now = accounts();
    std::vector<double> ratios;
    for (std::size_t i = 0; i < now.size(); ++i) {
      ratios.push_back(static_cast<double>(now[i].received - before[i].received) /
                       static_cast<double>(now[i].held - before[i].held));
    }
    std::ranges::sort(ratios);
    fmt::print("{}: {} s. One device lacked {} bytes. Received / lacked: median {:.2f}, worst {:.2f}.\n",
               stage, (now[0].time - before[0].time) / std::chrono::seconds(1), now[0].held - before[0].held,
               ratios[ratios.size() / 2], ratios.back());
    return ratios.back();
  }

  std::deque<Laptop> laptops;
  std::deque<Process> servers;
  int batches = 0;
};

TEST_F(Nearby, AClassConvergesThroughLossAndAPartition) {
  constexpr int loss_percent = 10;
  const int size = sized(4, 30);
  const std::size_t half = size / 2;
  constexpr int messages = 100;
  for (int number = 0; number < size; ++number) laptops.emplace_back(number, loss_percent);

  // Each joins from the same stick, so at first no pupil knows of another, nor the teacher of any.
  const Cli& teacher = laptops.front().player;
  const std::string invite = teacher({"group", "create", "4b"}).at("invite");
  const std::string stick = teacher.files / "class.bundle";
  teacher({"bundle", "export", stick});
  for (int number = 1; number < size; ++number)
    laptops[number].player({"group", "join", invite, "--bundle", stick});

  const std::vector<Account> at_start = accounts();
  all_say(messages);
  for (const Laptop& laptop : laptops) serve(laptop);
  ASSERT_TRUE(all_come_to_hold(2 * half * messages));
  worst_overhead("Meeting", at_start);

  const std::vector<Account> at_partition = accounts();
  set_cable(false);
  all_say(messages);
  ASSERT_TRUE(all_come_to_hold(3 * half * messages)) << "Each half is to converge by itself.";
  set_cable(true);
  ASSERT_TRUE(all_come_to_hold(4 * half * messages));
  worst_overhead("Partition and healing", at_partition);

  const std::vector<Account> at_chat = accounts();
  for (int turn = 0; turn < 3; ++turn) all_say(1);
  ASSERT_TRUE(all_come_to_hold(4 * half * messages + 6 * half));
  worst_overhead("Single messages", at_chat);
  EXPECT_LT(worst_overhead("In all", at_start), 3);

  for (Process& server : servers) kill(server.pid(), SIGTERM);
  for (Process& server : servers) EXPECT_EQ(server.wait().status, 0);
  const Batches teachers = verified_batches(teacher);
  for (const Laptop& laptop : laptops) {
    EXPECT_EQ(verified_batches(laptop.player), teachers);
    EXPECT_EQ(laptop.player.group().at("digest"), teacher.group().at("digest"));
    EXPECT_EQ(laptop.player.group().at("members"), size);
  }
}

TEST_F(Nearby, PupilsJoinAllAtOnceAndSyncPastAnotherClass) {
  const Laptop& teacher = laptops.emplace_back(0);
  const Laptop& stranger = laptops.emplace_back(1);
  const std::string invite = teacher.player({"group", "create", "4b"}).at("invite");
  stranger.player({"group", "create", "4a"});
  serve(teacher);
  serve(stranger);

  while (std::ssize(laptops) < 2 + sized(2, 29)) laptops.emplace_back(static_cast<int>(laptops.size()));
  std::deque<Process> joining;
  for (std::size_t number = 2; number < laptops.size(); ++number)
    joining.emplace_back(laptops[number].command({"group", "join", invite, "--nearby"}));
  for (Process& join : joining) EXPECT_EQ(join.wait().err, "");
  EXPECT_EQ(teacher.player.group().at("members"), joining.size() + 1);

  const Laptop& pupil = laptops[2];
  pupil.player({"chat", "say", "4b", "Here"});
  EXPECT_EQ(Json::parse(run_tool(pupil.command({"--json", "sync", "--nearby"}))).at("sent"), 1);
  EXPECT_THAT(teacher.player.chat(), ::testing::ElementsAre("Player 2: Here"));
  EXPECT_EQ(stranger.player({"status"}).at("groups").size(), 1);
}

TEST_F(Nearby, ARecoveredDeviceFindsItsPlayersOtherDeviceOnTheSameComputer) {
  const Laptop& laptop = laptops.emplace_back(0);
  serve(laptop);
  const Cli recovered;
  recovered({"init", "--recover", laptop.player({"recovery-code"}).at("recovery_code")});
  run_tool(laptop.inside(recovered.command({"sync", "--nearby"})));
  EXPECT_EQ(recovered({"status"}).at("name"), "Player 0");
}

TEST_F(Nearby, FindingNobodyButOneselfSaysWhatToTry) {
  const Laptop& pupil = laptops.emplace_back(0);
  serve(pupil);
  const Finished finished = run(pupil.command({"sync", "--nearby"}));
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err,
              ::testing::ContainsRegex("Nobody was found nearby.*address, a relay, or a bundle"));
}

}  // namespace
}  // namespace mythtrail::test
