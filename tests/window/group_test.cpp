#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/e2e/support/cli.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

std::string create_class(const Cli& owner) {
  std::string invite = owner({"group", "create", "Class 4b"})["invite"];
  owner({"chat", "say", "Class 4b", "Meet at the oak"});
  return invite;
}

std::string type_invite(const std::string& code) {
  return fmt::format("tap sync\ntap join-group\ntype {}\n", code);
}

std::string join_at(const std::string& address) {
  return fmt::format("tap by-address\ntype {}\nkey enter\n", address);
}

TEST(Window, JoinsByAddressChatsAndIsToldOfARemoval) {
  Display display;
  display.use_real_ports();
  const Cli teacher("Teacher");
  const Cli mia("Mia");
  const std::string invite = create_class(teacher);
  const Serving served(teacher);
  const std::string sync = fmt::format("tap sync-address\ntype {}\nkey enter\n", served.address);
  ASSERT_TRUE(display.plays(mia.home(), type_invite(invite) + join_at(served.address) + R"(
    wait group
    expect Meet at the oak
    expect 2 members
    type <i>On my way</i>
    key enter
    tap back
  )" + sync + "wait groups"));
  EXPECT_THAT(teacher.chat(), ::testing::ElementsAre("Teacher: Meet at the oak", "Mia: <i>On my way</i>"));
  EXPECT_EQ(mia.group()["digest"], teacher.group()["digest"]);

  teacher({"group", "remove", "Class 4b", "Mia"});
  EXPECT_TRUE(display.plays(
      mia.home(), "tap sync\n" + sync + "tap ok\ntap group-1\nexpect You were removed from this group."));
}

TEST(Window, OnlyALeaderSwitchesTheChatAndEveryDeviceFollows) {
  Display display;
  const Cli teacher("Teacher");
  const Cli mia("Mia");
  const Serving served(teacher);
  mia({"group", "join", create_class(teacher), "--peer", served.address});
  EXPECT_TRUE(mia.refuses({"chat", "off", "Class 4b"}, "Only the owner and the leaders"));
  ASSERT_TRUE(display.plays(teacher.home(), "tap sync\ntap group-1\ntap chat-switch\nexpect the chat off"));
  mia({"chat", "say", "Class 4b", "Before I heard"});
  mia({"sync", served.address});
  EXPECT_TRUE(mia.refuses({"chat", "say", "Class 4b", "Hello?"}, "turned the group's chat off"));
  EXPECT_TRUE(mia.chat().empty());
  EXPECT_TRUE(teacher.chat().empty());

  teacher({"chat", "on", "Class 4b"});
  mia({"sync", served.address});
  EXPECT_THAT(mia.chat(), ::testing::ElementsAre("Teacher: Meet at the oak", "Mia: Before I heard"));
}

TEST(Window, AWrongInviteCodeIsRefusedInWordsAndNothingHasToBeRetyped) {
  Display display;
  display.use_real_ports();
  const Cli teacher("Teacher");
  const Cli mia("Mia");
  create_class(teacher);
  const std::string of_another_group = create_class(Cli("Stranger"));
  const Serving served(teacher);
  EXPECT_TRUE(display.plays(mia.home(), type_invite(of_another_group) + join_at(served.address) + R"(
    expect That did not work
    expect invite code
    tap ok
    wait join
    expect )" + of_another_group));
  EXPECT_TRUE(mia({"status"})["groups"].empty());
}

TEST(Window, JoinsFromABundleAndAnswersWithOne) {
  const Cli teacher("Teacher");
  const Cli mia("Mia");
  const std::string invite = create_class(teacher);
  const std::string there = teacher.files / "class.bundle";
  const std::string damaged = teacher.files / "damaged.bundle";
  teacher({"bundle", "export", there});
  teacher.files.write("damaged.bundle", contents_of(there).substr(0, 200));
  const auto choose = [](const std::string& file) {
    return fmt::format("tap start-join\ntype {}\nkey enter\n", file);
  };
  ASSERT_TRUE(Display().plays(mia.home(), type_invite(invite) + "tap by-bundle\n" + choose(damaged) +
                                              "expect That did not work\ntap ok\n" + choose(there) +
                                              fmt::format(R"(
    expect Meet at the oak
    type Got the stick
    tap send
    tap back
    tap save-bundle
    key home
    type {}/
    tap yes
    wait groups
  )",
                                                          mia.files.path().string())));
  teacher({"bundle", "import", mia.files / "mythtrail.bundle"});
  EXPECT_EQ(teacher.chat().back(), "Mia: Got the stick");
}

TEST(Window, ARelayNeedsItsTokenAndThenBringsMessagesByItself) {
  Display display;
  display.use_real_ports();
  const Scratch data;
  data.write("relay.yaml", "tokens: [correct-horse-battery]\n");
  Process relay({program("mythtrail-relay"), "--data", data.path(), "--listen", "127.0.0.1:0"});
  const std::string address = relay.await("listening on ");
  const Cli mia("Mia");
  const Cli ben("Ben");
  const std::string invite = create_class(mia);
  const auto game = display.start(mia.home(), fmt::format(R"(
    tap sync
    tap add-relay
    type {0}
    key enter
    wait ok
    expect token
    tap ok
    expect Sync needs your help
    tap add-relay
    type {0} correct-horse-battery
    key enter
    expect Up to date with the relay
    tap group-1
    say added
    expect Hello through the relay
    quit
  )",
                                                          address));
  game->await("added");
  ben({"group", "join", invite, "--peer", address});
  ben({"chat", "say", "Class 4b", "Hello through the relay"});
  ben({"sync", address});
  const Finished finished = game->wait();
  EXPECT_EQ(finished.status, 0) << finished.err;
}

TEST(Window, AnOwnerSeesAMemberArriveThenRemovesClosesAndDeletes) {
  Display display;
  const Cli mia("Mia");
  const Cli ben("Ben");
  const auto game = display.start(mia.home(), R"(
    tap sync
    tap create-group
    type Owls
    key enter
    wait show-invite
    say created
    expect Ben
    tap remove-2
    tap yes
    expect 1 member
    type Goodbye
    key enter
    tap close-group
    tap yes
    expect This group is closed.
    tap delete-group
    tap yes
    expect Work could be lost
    tap yes
    expect Better together!
    quit
  )");
  game->await("created");
  const Serving served(mia);
  // Mia may remove him before his own sync has ended, so how that ends does not matter.
  static_cast<void>(
      ben.run({"group", "join", mia({"group", "invite", "Owls"})["invite"], "--peer", served.address}));
  const Finished finished = game->wait();
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_TRUE(mia({"status"})["groups"].empty());
}

}  // namespace
}  // namespace mythtrail::test
