// Two whole games on one thread, with nothing real but SQLite and paint.
#include <gmock/gmock.h>

#include <sstream>

#include "client/screens/play/camp/active_player.h"
#include "client/script/offscreen_player.h"
#include "game/device/duels/ladder.h"
#include "game/device/groups/chat.h"
#include "game/device/groups/groups.h"
#include "game/device/groups/profiles.h"
#include "game/device/players.h"
#include "game/device/quests/quests.h"
#include "game/device/quests/workshop.h"
#include "game/ports/fakes/machine.h"
#include "sync/bundle.h"
#include "tests/client/script/memory_host.h"
#include "tests/support/results.h"
#include "tests/support/scratch.h"

namespace mythtrail::screens {
namespace {

using test::must;
using namespace std::chrono_literals;

constexpr std::string_view bell_quest = R"(
id: bell
title: The Bell
stations:
  - {id: gate, type: info, at: [48.2000, 16.3720], text: The school bell has vanished.}
  - {id: imp, type: fight, after: gate, at: [48.2004, 16.3720], enemy: {name: Bell Imp, level: easy}}
)";

class Handset {
 public:
  explicit Handset(fakes::World& world) : machine(world, folder.path()) {}

  // The game opens with the first script, and stays open.
  void give(const std::string& steps) {
    if (!game_) game_.emplace(stage_, machine.ports(), Features(), 1);
    script_.emplace(must(script::parse_script(steps, "steps")), stage_, host_, viewport);
  }

  // Returns whether the script is through.
  bool take_turn(ui::Seconds now) {
    if (!game_) return true;
    game_->tick();
    must(script_->advance(now));
    return script_->finished();
  }

  // As another program would see it.
  device::Device device() { return must(device::Device::open(machine.homes.last_played()->replica_file())); }

  test::Scratch folder;
  fakes::Machine machine;
  ui::Viewport viewport{960, 540};

 private:
  ui::Stage stage_{machine.jobs};
  script::MemoryHost host_;
  std::optional<ActivePlayer> game_;
  std::optional<script::OffscreenPlayer> script_;
};

class TwoDevices : public ::testing::Test {
 protected:
  TwoDevices() {
    device::Device author =
        must(device::create_player(ana.machine.homes, ana.machine.homes.vacant(), {"Ana"}));
    group = must(device::Groups(author).create("Class 4b"));
    const quest::Quest quest = must(quest::read_quest_file(bell_quest, "bell.yaml", {})).quest;
    must(device::Workshop(author).publish(group.id, quest, {}));
    must(device::create_player(ben.machine.homes, ben.machine.homes.vacant(), {"Ben"}));
  }

  // Until both scripts are through. A script gives up by itself once it has waited too long.
  void play() {
    for (bool through = false; !through;) through = take_turns();
  }

  void pass(std::chrono::seconds time) {
    for (const ui::Seconds end = now + static_cast<double>(time.count()); now < end;) take_turns();
  }

  [[nodiscard]] std::string join_by(std::string_view way) const {
    return fmt::format("tap sync\ntap join-group\ntype {}\ntap {}\ntap start-join\n",
                       sync::spell(*group.invite), way);
  }

  // Ana has removed Cem since, and has not heard of Ben.
  void let_ben_join_by_an_old_code() {
    device::Device anas = ana.device();
    device::Device bens = ben.device();
    device::Device cems = must(device::Device::create(ben.folder / "cem.db", {"Cem"}));
    const auto carry = [](device::Device& from, device::Device& to,
                          const std::optional<sync::InviteCode>& invite) {
      std::stringstream bundle;
      must(sync::export_bundle(from.replica(), bundle));
      must(sync::import_bundle(to.replica(), bundle, invite));
    };
    carry(anas, bens, group.invite);
    carry(anas, cems, group.invite);
    carry(cems, anas, {});
    must(device::Groups(anas).remove(group.id, cems.player()));
  }

  bool take_turns() {
    world.clock.pass(50ms);
    now += 0.05;
    const bool ana_is_through = ana.take_turn(now);
    return ben.take_turn(now) && ana_is_through;
  }

  fakes::World world;
  Handset ana{world};
  Handset ben{world};
  device::Group group;

 private:
  ui::Seconds now = 0;
};

TEST_F(TwoDevices, APupilLandsOnTheGroupsQuestHearsAnAnnouncementInAFightAndIsCalledBack) {
  device::Device author = ana.device();
  const std::string timed =
      std::string(bell_quest) + "meet: {at: [48.21, 16.372]}\nminutes: 60\nphone: 0664/123 456";
  must(device::Workshop(author).publish(group.id, must(quest::read_quest_file(timed, "bell.yaml", {})).quest,
                                        {}));
  ana.give("tap sync\ntap nearby\ntap group-1");
  ben.viewport = {360, 640};
  ben.give("tap quest-moon-thief\ntap start-quest\n" + join_by("by-nearby") + R"(
    wait group
    tap back
    tap back
    wait quest-bell
    absent quest-dragon-egg
    tap to-quest
    tap start-quest
    tap walk
    tap open
    tap onward
    tap walk
    tap open
    tap start-fight
    expect 1 h 0 min left
  )");
  play();
  ana.give("tap announce\ntype Mind the tram\ntap yes");
  ben.give("expect Mind the tram\nabsent end-turn\ntap acknowledge\nwait end-turn");
  play();

  // The way back takes 23 minutes.
  world.clock.pass(25min);
  ben.give("expect 35 min left\nabsent safety-notes");
  play();
  world.clock.pass(8min);
  ben.give(
      "expect Time to go back!\ntap call\ntap way-back\nexpect 1.1 km to the north\ntap play-on\nwait open");
  play();
  EXPECT_THAT(ben.machine.browser.opened, ::testing::ElementsAre("tel:0664123456"));
  world.clock.pass(30min);
  ben.give("expect Time is up\ntap ok\nexpect 3 min late");
  play();
}

TEST_F(TwoDevices, JoinPlayAQuestWithAFightSyncAndDuel) {
  ana.give("tap sync\ntap nearby\ntap back");
  ben.give(join_by("by-nearby") + R"(
    expect 2 members
    type On my way
    key enter
    tap back
    tap back
    tap quests
    tap quest-bell
    tap start-quest
    tap walk
    tap open
    expect The school bell has vanished.
    tap onward
    tap walk
    tap open
    tap start-fight
    until fight-won tap pointer hint
    tap fight-done
    until reward tap onward
    until map tap onward
  )");
  play();
  pass(2s);
  device::Device anas = ana.device();
  EXPECT_EQ(must(device::Chat(anas).log(group.id, 10)).at(0).text, "On my way");
  const std::vector<device::RunResult> runs = must(device::Workshop(anas).results(group.id));
  ASSERT_EQ(runs.size(), 1U);
  EXPECT_TRUE(runs[0].finished);

  ana.give("tap camp\ntap to-duels\ntap invite-1\ntap start-duel\nuntil fight-won tap pick-1 end-turn");
  ben.give(R"(
    expect Ana challenges you!
    tap accept
    tap start-duel
    until duel tap pick-2
    tap end-turn
    tap give-up
    tap yes
    wait fight-lost
  )");
  play();
  pass(2s);
  for (Handset* each : {&ana, &ben}) {
    device::Device own = each->device();
    const std::vector<device::Rung> ladder = must(device::Ladder(own).standings(group.id));
    EXPECT_EQ(ladder.at(0).player.profile.name, "Ana");
    EXPECT_EQ(ladder.at(0).tally.wins, 1);
    EXPECT_EQ(ladder.at(1).tally.losses, 1);
  }
}

TEST_F(TwoDevices, ABundleCarriesTheGroupAndNoConnectionIsOpened) {
  ana.give("tap sync\ntap save-bundle\ntap yes");
  play();
  pass(1s);
  const ports::Path bundle = ana.machine.files.own_folder() / "mythtrail.bundle";
  must(ben.machine.files.write(bundle, must(ana.machine.files.read(bundle, 1 << 20))));
  ben.give(join_by("by-bundle") + "tap file-1\ntap yes\nexpect 2 members");
  play();
  EXPECT_EQ(ana.machine.network.transport_count() + ben.machine.network.transport_count(), 0U);
}

TEST_F(TwoDevices, APupilWhoWaitsToBeLetInIsNotAskedForHelp) {
  let_ben_join_by_an_old_code();
  ana.give("tap sync\ntap nearby");
  play();
  ben.give("tap sync\ntap sync-address\ntype 10.0.0.1:47474\nkey enter\ntap ok\nexpect Waiting to be let in");
  play();
  pass(5s);
  ben.give("absent Sync needs your help\nexpect has a new invite code");
  ana.give("expect Sync needs your help");
  play();
  must(ana.device().replica().admit(group.id, ben.device().player()));
  ben.give("expect Up to date with Ana");
  play();
}

TEST_F(TwoDevices, APupilOnNearbyAloneHearsAtOnceThatTheyWereLetIn) {
  let_ben_join_by_an_old_code();
  ana.give("tap sync\ntap nearby");
  ben.give("tap sync\ntap nearby\nexpect Waiting to be let in");
  play();
  pass(20s);
  must(ana.device().replica().admit(group.id, ben.device().player()));
  pass(5s);
  device::Device bens = ben.device();
  EXPECT_EQ(must(device::Groups(bens).get(group.id)).standing, sync::Standing::member);
  ben.give("expect Up to date with Ana");
  play();
}

TEST_F(TwoDevices, WhoeverStopsABundleIsToldWhatWasKept) {
  device::Device anas = ana.device();
  must(anas.replica().write(
      [&](sync::Transaction& transaction) { return transaction.add_blob(group.id, Bytes(12 << 20, 'x')); }));
  std::stringstream bundle;
  must(sync::export_bundle(anas.replica(), bundle));
  must(ben.machine.files.write(ben.machine.files.own_folder() / "class.bundle", bundle.str()));
  device::Device bens = ben.device();

  ben.give(join_by("by-bundle") + "tap file-1\ntap yes");
  while (must(device::Groups(bens).list()).empty()) take_turns();
  ben.give(R"(
    tap stop
    expect You stopped after
    expect You are in "Class 4b". Load the bundle again for the rest.
    tap ok
    expect 2 members
  )");
  play();
  EXPECT_EQ(must(device::Profiles(bens).of(group.id, bens.player())).name, "Ben");
}

TEST_F(TwoDevices, APupilPlaysAsSoonAsTheQuestIsHereAndTheRestFollows) {
  device::Device anas = ana.device();
  const sync::BlobId photos = must(anas.replica().write([&](sync::Transaction& transaction) {
    Bytes large;
    large.resize(20'000'000, 'x');
    return transaction.add_blob(group.id, large);
  }));
  device::Device bens = ben.device();
  const auto has_photos = [&] { return must(bens.replica().blob_progress(group.id, photos)).complete; };

  ana.give("tap sync\ntap nearby");
  ben.give(join_by("by-nearby") + "expect of 20.0 MB\ntap play-now\nexpect 2 members");
  play();
  EXPECT_TRUE(must(device::Quests(bens).find("bell")).ready);
  EXPECT_FALSE(has_photos());
  ben.give("tap back\nexpect Up to date with Ana");
  play();
  EXPECT_TRUE(has_photos());
}

TEST_F(TwoDevices, TheScreensGoOnWhileAnotherProgramWrites) {
  ana.give("tap sync\ntap nearby\ntap group-1");
  ben.give(join_by("by-nearby") + "expect 2 members\ntap back\nexpect Up to date with Ana");
  play();
  device::Device bens = ben.device();
  must(device::Chat(bens).say(group.id, "Anyone there?"));
  device::Device command = ana.device();
  must(command.replica().write([&](sync::Transaction&) {
    ana.give("tap back\nwait groups\ntap group-1\nwait group\nabsent Anyone there?");
    play();
    pass(1s);
    return Result<>();
  }));
  ana.give("expect Anyone there?");
  play();
}

TEST_F(TwoDevices, AReceiverMovesThePlayerUntilItIsSwitchedOff) {
  const geo::Point gate{48.2, 16.372};
  ana.give("tap to-position\ntap source-gpsd\ntap use");
  play();
  ana.machine.location.say(
      ports::Heard{.readings = {{.fix = {.at = gate, .error_metres = 5}}}, .understood = true});
  pass(1s);
  device::Device anas = ana.device();
  EXPECT_LT(geo::metres_between(must(device::Quests(anas).position()).value().at, gate), 0.1);

  ana.give("tap source-hand");
  play();
  EXPECT_FALSE(ana.machine.location.is_watched());
}

}  // namespace
}  // namespace mythtrail::screens
