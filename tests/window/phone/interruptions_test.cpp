// Screens that the player did not ask for, and a clip.
#include "game/device/groups/groups.h"
#include "game/device/quests/workshop.h"
#include "tests/e2e/support/cli.h"
#include "tests/support/results.h"
#include "tests/window/phone/phone.h"

namespace mythtrail::test {
namespace {

TEST_P(OnPhone, AClipPlaysToItsEnd) {
  const Cli mia("Mia");
  {
    // The fake port plays any bytes.
    const quest::FileReader files = [](const std::string&) { return Bytes("frames"); };
    const quest::QuestFile file = must(quest::read_quest_file(R"yaml(
id: owl
title: The Owl
anywhere: true
stations:
  - {id: door, type: info, at: [0, 0], text: "![An owl hunts at dusk in the old forest](owl.mp4)"}
  - {id: end, type: info, after: door, at: [0, 9], text: Good night.}
)yaml",
                                                              "owl.yaml", files));
    device::Device author = must(device::Device::open(mia.home() / "replica.db"));
    must(
        device::Workshop(author).publish(must(device::Groups(author).create("Class")).id, file.quest, files));
  }
  EXPECT_TRUE(plays(mia.home(), R"(
    tap quests
    tap quest-owl
    tap start-quest
    tap open
    wait clip-1
    fits
    tap clip-1
    wait clip
    fits
    wait clip-done
    fits
  )"));
}

TEST_P(OnPhone, ACopyOfADeviceIsOfferedANewPlayer) {
  const Cli mia("Maximiliane Oberhuber");
  const Cli image;
  mia({"group", "create", "Class"});
  std::filesystem::copy(mia.home(), image.home(), std::filesystem::copy_options::recursive);
  for (const Cli* tablet : {&mia, &image}) (*tablet)({"chat", "say", "Class", "Hello"});
  image({"sync", Serving(mia).address});
  EXPECT_TRUE(plays(image.home(), "wait become-new-player\nfits"));
}

TEST_P(OnPhone, InvitationsLeadToADuelAndToMemoryWithItsChat) {
  display.use_real_ports();
  const Scratch data;
  Process relay({program("mythtrail-relay"), "--data", data.path(), "--listen", "127.0.0.1:0"});
  const std::string address = relay.await("listening on ");
  const Cli ana("Anastasia Oberhuber");
  const Cli ben("Ben");
  const std::string invite = ana({"group", "create", "Class 4b of the school by the park"})["invite"];
  ana({"relay", "add", address});
  ben({"group", "join", invite, "--peer", address});

  const auto anas = start(ana.home(), R"(
    tap camp
    tap to-duels
    tap invite-1
    tap start-duel
    until invite-1 tap ok
    tap back
    tap to-games
    tap play-memory
    tap with-device
    tap start-memory
    tap invite-1
    tap to-chat
    type Shall we play one round before lunch?
    key enter
    fits
    tap ok
    until cut-off tap best-card onward
    fits
  )");
  EXPECT_TRUE(plays(ben.home(), R"(
    wait accept
    fits
    tap decline
    wait accept
    fits
    tap accept
    expect Shall we play
    fits
    tap to-chat
    fits
  )"));
  EXPECT_TRUE(succeeds(*anas));
}

}  // namespace
}  // namespace mythtrail::test
