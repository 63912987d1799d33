// Honest replicas whose state changes at an awkward moment.

#include "tests/sync/vocabulary.h"

namespace mythtrail::test {
namespace {

TEST(Races, AJoinThatCouldNotBeCommittedIsNotReported) {
  Notebook owner, ana;
  const Group group = owner.found();
  // Every write ends by raising the revision.
  ana->store().db().script(
      "CREATE TEMP TRIGGER full BEFORE UPDATE ON sync_replica WHEN EXISTS (SELECT 1 FROM sync_records) "
      "BEGIN SELECT raise(FAIL, 'no room'); END");
  Wires wires;
  const auto& wire = wires.connect(ana, owner, {.invite = group.invite});
  wires.run();
  EXPECT_TRUE(wire.dialer.progress().failure);
  EXPECT_EQ(wire.dialer.progress().joined, std::nullopt);
  EXPECT_THAT(must(ana->groups()), IsEmpty());
}

TEST(Races, APeerIsNotBlamedForWhatItAnnouncedJustBeforeAGroupWasDeleted) {
  for (int steps = 0; steps < 12; ++steps) {
    Notebook laptop, tablet(laptop->recovery_code());
    const Group group = laptop.found();
    must(meet(tablet, laptop));
    laptop.write(group.id, "note");
    Wires wires;
    const auto& wire = wires.connect(tablet, laptop);
    for (int step = 0; step < steps; ++step) wires.step();
    must(tablet->delete_group(group.id));
    wires.run();
    EXPECT_EQ(wire.dialer.progress().phase, Phase::up_to_date) << steps;
    EXPECT_THAT(wire.dialer.progress().problems, IsEmpty()) << steps;
  }
}

TEST(Races, AChangePushedRightBehindTheListOfGroupsArrives) {
  Notebook owner, anas_old_device, ana(anas_old_device->recovery_code());
  const Group group = owner.found();
  must(join(anas_old_device, owner, group));
  Wires wires;
  const auto& wire = wires.connect(ana, owner, {.live = true, .invite = group.invite});
  while (!wire.dialer.progress().joined) wires.step();
  // Ana goes ahead alone, so that the owner reads her list of groups and her change in one turn.
  ana.write(group.id, "first");
  wires.node(ana).work(wires.now);
  while (const auto packet = wires.node(ana).next_packet(wire.dialer.id)) {
    wires.node(owner).receive(wire.listener.id, *packet, wires.now);
  }
  wires.run();
  EXPECT_THAT(owner.notes(group.id), ElementsAre("first"));
}

TEST(Races, RecordsAreFetchedAgainForAGroupThatWasDeletedAndJoinedAgain) {
  Notebook owner, ana;
  const Group group = owner.found();
  must(join(ana, owner, group));
  const Bytes old_stick = bundle_of(owner);
  must(owner->close_group(group.id));
  Wires wires;
  wires.connect(ana, owner);
  wires.run();
  must(ana->delete_group(group.id));
  wires.run();
  must(import(ana, old_stick, group.invite));
  wires.run();
  EXPECT_TRUE(ana.group(group.id).closed);
}

TEST(Races, APeerWhoDeletedAGroupInsteadOfAnsweringIsAskedAgainOnceBackInIt) {
  for (int steps = 0; steps < 8; ++steps) {
    Notebook owner, ana, ben;
    const Group group = owner.found();
    for (Notebook* member : {&ana, &ben}) must(join(*member, owner, group));
    must(meet(ana, owner));
    must(owner->remove_member(group.id, ana->player()));
    must(meet(ben, owner));
    ana.write(group.id, "only here");
    Wires wires;
    wires.connect(ben, ana);
    for (int step = 0; step < steps; ++step) wires.step();
    must(ben->delete_group(group.id));
    wires.run();
    must(import(ben, bundle_of(owner), owner.group(group.id).invite));
    wires.run();
    EXPECT_EQ(ana.group(group.id).standing, Standing::removed) << steps;
    EXPECT_EQ(ben.group(group.id).waiting.size(), 1U) << steps;
  }
}

// Ben has Ana's two notes under one signature. The removal keeps the first, and the owner rejects the second.
// Ben can then pass on the first only without a signature.
class RemovalInsideARun : public ::testing::Test {
 protected:
  RemovalInsideARun() {
    for (Notebook* member : {&cem, &ana, &ben}) must(join(*member, owner, group));
    ana.write(group.id, "kept");
    must(meet(ana, owner));
    ana.write(group.id, "too late");
    must(meet(ana, ben));
    must(owner->remove_member(group.id, ana->player()));
    must(meet(ana, owner));
    must(owner->reject(group.id, ana->player()));
  }

  Notebook owner, ana, ben, cem;
  Group group = owner.found();
};

TEST_F(RemovalInsideARun, IsNoForgeryToAPeerWhoAskedBeforeHearingOfIt) {
  Wires wires;
  const auto& wire = wires.connect(cem, ben, {});
  while (wire.dialer.progress().changes_to_come == 0) wires.step();
  must(meet(ben, owner));
  wires.run();
  EXPECT_EQ(wire.dialer.progress().failure, std::nullopt);
  EXPECT_THAT(wire.dialer.progress().problems, IsEmpty());
  EXPECT_THAT(cem.notes(group.id), ElementsAre("kept"));
}

TEST_F(RemovalInsideARun, DoesNotSpoilABundleForTheMembersOfAnotherGroup) {
  must(meet(ben, owner));
  const Group club = ben.found("Chess club");
  ben.write(club.id, "e4");
  Notebook dee;
  must(import(dee, bundle_of(ben), club.invite));
  EXPECT_THAT(dee.notes(club.id), ElementsAre("e4"));
}

}  // namespace
}  // namespace mythtrail::test
