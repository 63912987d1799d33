// Removing, closing and deleting, and one player on several devices.

#include "tests/sync/class_of_three.h"

namespace mythtrail::test {
namespace {

TEST_F(ClassOfThree, ARemovalKeepsWhatTheOwnerHadSeenAndTakesTheRestOutOfViews) {
  ben.write(id, "seen");
  must(meet(ben, owner));
  ben.write(id, "unseen");
  must(meet(ben, ana));
  remove(owner, ben);
  must(meet(ana, owner));
  EXPECT_THAT(ana.notes(id), ElementsAre("seen"));
  EXPECT_EQ(ana.group(id).digest, owner.group(id).digest);
  EXPECT_EQ(must(ana->verify()), 2U);
  EXPECT_THAT(owner.notes(id), ElementsAre("seen"));
  EXPECT_EQ(must(owner->verify()), 2U);
}

TEST_F(ClassOfThree, ARemovedMemberIsToldAndCanReadNothingNew) {
  remove(owner, ben);
  must(meet(ana, owner));
  ana.write(id, "secret");
  const Progress progress = must(meet(ben, ana));
  EXPECT_EQ(progress.changes_received, 0U);
  EXPECT_THAT(progress.problems.at(0).message, HasSubstr("You were removed from the group \"Class 4b\""));
  EXPECT_TRUE(fails(ben->append(id, note_kind, "still here"), ErrorCode::refused, "You were removed"));
  EXPECT_FALSE(could_read(ben, ana));
  EXPECT_TRUE(could_read(owner, ana));
}

TEST_F(ClassOfThree, ARemovalEndsOpenConnectionsAtOnce) {
  Wires wires;
  const auto& to_ana = wires.connect(ben, ana);
  wires.connect(ana, owner);
  wires.run();
  remove(owner, ben);
  owner.write(id, "secret");
  wires.run();
  EXPECT_THAT(ana.notes(id), ElementsAre("secret"));
  EXPECT_EQ(must(ben->verify()), 0U);
  EXPECT_EQ(ben.group(id).standing, Standing::removed);
  EXPECT_EQ(to_ana.listener.progress().phase, Phase::ended);
}

TEST_F(ClassOfThree, AThirdDeviceCannotAddARemovedMemberBack) {
  remove(owner, ben);
  must(join(ben, ana, group));
  must(meet(ana, owner));
  EXPECT_EQ(owner.group(id).members.size(), 2U);
  EXPECT_TRUE(fails(join(ben, ana, group), ErrorCode::refused, "has been replaced"));
}

TEST_F(ClassOfThree, TheNewCodeLetsARemovedMemberInAgain) {
  const Group renewed = remove(owner, ben);
  EXPECT_NE(renewed.invite, group.invite);
  ben.write(id, "meanwhile");
  must(join(ben, owner, renewed));
  EXPECT_THAT(owner.notes(id), ElementsAre("meanwhile"));
}

TEST_F(ClassOfThree, WhoeverJoinedUnseenIsAskedForTheNewCodeAndThenCounts) {
  owner.write(id, "old");
  const Group renewed = remove(owner, ben);
  Notebook late;
  must(join(late, ana, group));
  late.write(id, "my work");
  EXPECT_THAT(must(meet(late, owner)).problems.at(0).message, HasSubstr("join with the new code"));
  must(join(late, owner, renewed));
  EXPECT_THAT(owner.notes(id), UnorderedElementsAre("old", "my work"));
  EXPECT_EQ(late.notes(id), owner.notes(id));
}

TEST_F(ClassOfThree, ConcurrentRemovalsAddUp) {
  Notebook cem, laptop(owner->recovery_code());
  must(join(cem, owner, group));
  must(meet(laptop, owner));
  remove(owner, ana);
  remove(laptop, ben);
  must(meet(cem, owner));
  must(meet(laptop, cem));
  cem.write(id, "secret");
  EXPECT_FALSE(could_read(ana, cem));
  EXPECT_FALSE(could_read(ben, cem));

  must(meet(owner, cem));
  must(meet(owner, laptop));
  EXPECT_THAT(owner.group(id).members, UnorderedElementsAre(owner->player(), cem->player()));
  EXPECT_EQ(owner.group(id).invite, laptop.group(id).invite);
  EXPECT_THAT(laptop.notes(id), ElementsAre("secret"));
}

TEST_F(ClassOfThree, ARemovalAndAClosingAreUnsentUntilAMemberHasThem) {
  remove(owner, ben);
  must(owner->close_group(id));
  must(meet(owner, ben));
  EXPECT_EQ(owner.group(id).unsent, 2U);
  must(meet(ana, owner));
  EXPECT_EQ(owner.group(id).unsent, 0U);
}

TEST_F(ClassOfThree, OnlyTheOwnerRemovesAndCloses) {
  EXPECT_TRUE(fails(ana->remove_member(id, ben->player()), ErrorCode::refused, "Only the owner"));
  EXPECT_TRUE(fails(ana->close_group(id), ErrorCode::refused, "Only the owner"));
  EXPECT_TRUE(fails(owner->remove_member(id, owner->player()), ErrorCode::refused, "cannot be removed"));
}

TEST_F(ClassOfThree, AClosedGroupIsReadOnlyButEarlierWorkStillArrives) {
  must(owner->close_group(id));
  ana.write(id, "in time");
  must(meet(ana, owner));
  EXPECT_THAT(owner.notes(id), ElementsAre("in time"));
  EXPECT_TRUE(fails(ana->append(id, note_kind, "too late"), ErrorCode::refused, "has closed it"));
  Notebook late;
  EXPECT_TRUE(fails(join(late, ana, group), ErrorCode::refused, "closed"));
}

TEST_F(ClassOfThree, ADeletedGroupFreesTheDiskAndNoPeerBringsItBack) {
  Notebook cem(new_recovery_code(), scratch / "cem.db");
  owner.add_blob(id, noise(2'000'000));
  owner.write(id, "note");
  owner.write(owner->home(), "carried");
  must(join(cem, owner, group));
  must(cem->delete_group(id));
  EXPECT_LT(
      std::filesystem::file_size(scratch / "cem.db") + std::filesystem::file_size(scratch / "cem.db-wal"),
      300'000U);

  must(meet(owner, cem));
  EXPECT_TRUE(fails(import(cem, bundle_of(owner)), ErrorCode::refused, "none of your groups"));
  EXPECT_THAT(must(cem->groups()), IsEmpty());
  EXPECT_THAT(cem.notes(id), IsEmpty());
  EXPECT_EQ(must(cem->verify()), 0U);
  must(join(cem, owner, group));
  EXPECT_THAT(cem.notes(id), ElementsAre("note"));
}

TEST_F(ClassOfThree, ARecoveryCodeAndOneClassmateRestoreALostDevice) {
  ana.write(ana->home(), "my deck");
  ana.write(id, "my run");
  must(meet(ana, owner));
  must(meet(ben, owner));
  EXPECT_THAT(ben.notes(ana->home()), IsEmpty());

  // What it writes before its first sync joins the old history, and does not replace it.
  Notebook recovered(ana->recovery_code());
  recovered.write(recovered->home(), "new deck");
  must(meet(recovered, ben));
  EXPECT_THAT(recovered.notes(ana->home()), UnorderedElementsAre("my deck", "new deck"));
  EXPECT_THAT(recovered.notes(id), ElementsAre("my run"));
  recovered.write(id, "back again");
}

TEST_F(ClassOfThree, ARestoredBackupForksItsLogAndBothBranchesCount) {
  ana.write_many(id, 600);
  Notebook restored = ana.clone_to(scratch / "backup.db");
  ana.write_many(id, 40, "before the crash ");
  must(meet(ana, owner));
  restored.write_many(id, 40, "after the restore ");

  const Progress progress = must(meet(restored, owner));
  EXPECT_LT(progress.changes_sent, 400U);
  restored.write(id, "and on");
  must(meet(restored, owner));
  EXPECT_EQ(owner.notes(id).size(), 681U);
  EXPECT_EQ(restored.notes(id), owner.notes(id));
  EXPECT_EQ(logs_of(owner->store(), owner->store().space(id)).size(), 2U);
  EXPECT_EQ(must(owner->verify()), 681U);
}

TEST_F(ClassOfThree, ThirtyClonesOfOneDiskAllCount) {
  ana.write_many(id, 5);
  for (int i = 0; i < 30; ++i) {
    Notebook clone = ana.clone_to(scratch / fmt::format("{}.db", i));
    clone.write(id, fmt::format("laptop {}", i));
    must(meet(clone, i % 2 == 0 ? owner : ben));
  }
  must(meet(ben, owner));
  EXPECT_EQ(owner.notes(id).size(), 35U);
  EXPECT_EQ(ben.notes(id), owner.notes(id));
  EXPECT_EQ(must(ben->verify()), 35U);
}

TEST_F(ClassOfThree, ADeviceWhoseClockIsYearsAheadSyncsLikeAnyOther) {
  ana.write(id, "first");
  Node early(owner.replica);
  Node late(ana.replica);
  const Instant now;
  const Instant far_ahead = now + 24h * 365 * 10;
  const ConnectionId dialled = must(late.dial({}, far_ahead));
  const ConnectionId accepted = early.accept(now);
  while (late.phase(dialled) != Phase::ended) {
    while (const auto packet = late.next_packet(dialled)) early.receive(accepted, *packet, now);
    early.work(now);
    while (const auto packet = early.next_packet(accepted)) late.receive(dialled, *packet, far_ahead);
    late.work(far_ahead);
  }
  owner.write(id, "second");
  EXPECT_THAT(owner.notes(id), ElementsAre("first", "second"));
}

}  // namespace
}  // namespace mythtrail::test
