#include "tests/e2e/support/cli.h"
#include "tests/window/phone/phone.h"

namespace mythtrail::test {
namespace {

const std::string long_class_name = "Class 4b of the school by the park";

TEST_P(OnPhone, APupilJoinsAndChatsAboveTheKeyboard) {
  display.use_real_ports();
  const Cli teacher("Mrs Featherstone-Hall");
  const Cli foxes("The wild foxes of the wood");
  const std::string invite = teacher({"group", "create", long_class_name})["invite"];
  teacher({"chat", "say", long_class_name, "We meet at the old oak at ten. Bring something to drink!"});
  const Serving served(teacher);
  ASSERT_TRUE(plays(foxes.home(), fmt::format(R"(
    tap camp
    tap to-groups
    fits
    tap join-group
    fits
    tap scan-invite
    fits
    tap scan-picture
    fits
    tap no
    tap no
    type {}
    tap by-address
    type {}
    fits
    tap start-join
    wait message
    fits
    tap message
    insets 0 0 0 0 200
    type On our way
    fits
    tap send
    insets 0 0 0 0
    tap back
    fits
    until sync-address tap tab-sync
    fits
  )",
                                              invite, served.address)));
  EXPECT_EQ(foxes.chat().back(), "The wild foxes of the wood: On our way");
}

TEST_P(OnPhone, AnOwnerAdmitsAMemberAndLooksAfterTheGroup) {
  const Cli teacher("Mrs Featherstone-Hall");
  const Cli foxes("The wild foxes of the wood");
  const Cli owls("Owls");
  const std::string invite = teacher({"group", "create", long_class_name})["invite"];
  const std::string there = teacher.files / "class.bundle";
  const std::string back = owls.files / "own.bundle";
  foxes({"group", "join", invite, "--peer", Serving(teacher).address});
  teacher({"bundle", "export", there});
  owls({"group", "join", invite, "--bundle", there});
  owls({"chat", "say", long_class_name, "Hello"});
  owls({"bundle", "export", back});
  // This changes the invite code, so the Owls have joined with an old one.
  teacher({"group", "remove", long_class_name, "The wild foxes of the wood"});
  ASSERT_TRUE(plays(teacher.home(), fmt::format(R"(
    tap camp
    tap to-groups
    until load-bundle tap tab-sync
    tap load-bundle
    type {}
    tap yes
    wait sync-report
    fits
    tap ok
    until group-1 tap tab-groups
    tap group-1
    fits
    tap admit-1
    tap show-invite
    fits
    tap ok
    until member tap member-1 member-2
    fits
    tap ok
    tap chat-switch
    until chat tap tab-chat
    fits
  )",
                                                back)));
  EXPECT_EQ(teacher.group()["members"], 2);
}

}  // namespace
}  // namespace mythtrail::test
