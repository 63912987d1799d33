#include <sstream>

#include "proto/sync/bundle.pb.h"
#include "sync/protocol/bundle_format.h"
#include "tests/sync/vocabulary.h"

namespace mythtrail::test {
namespace {

Bytes bundle_with(Notebook& writer, const BundleContents& contents) {
  std::ostringstream out;
  must(export_bundle(writer.replica, out, contents));
  return out.str();
}

Bytes work_of(Notebook& writer) {
  return bundle_with(writer, {.only_work = true});
}

std::uint64_t changes_to_hand_in(Notebook& writer) {
  std::ostringstream out;
  return must(export_bundle(writer.replica, out, {.only_work = true}));
}

std::uint64_t bytes_to_hand_in(Notebook& writer) {
  return must(bundle_bytes(writer.replica, {.only_work = true}));
}

// As somebody would who means to mislead: with a seal that fits.
Bytes edited_and_resealed(const Bytes& bundle, const std::function<void(pb::BundleEntry&)>& edit) {
  Bytes edited = bundle.substr(0, bundle_mark.size() + bundle_version.size());
  ByteView rest = ByteView(bundle).substr(edited.size());
  Hash seal;
  while (const auto encoded = take_packed(rest)) {
    pb::BundleEntry entry;
    entry.ParseFromString(Bytes(*encoded));
    edit(entry);
    if (entry.has_end()) entry.set_end(seal.copy());
    seal = seal_after(seal, entry.SerializeAsString());
    pack(edited, entry.SerializeAsString());
  }
  return edited;
}

class WorkBundle : public ::testing::Test {
 protected:
  WorkBundle() {
    owner.write(id, "the quest");
    owner.add_blob(id, noise(200'000));
  }

  void join_by_bundle(Notebook& newcomer) { must(import(newcomer, bundle_of(owner), group.invite)); }

  void appoint(Notebook& colleague) {
    must(join(colleague, owner, group));
    must(owner->appoint_leader(id, colleague->player()));
    must(meet(colleague, owner));
  }

  static void expect_gap(const Imported& imported) {
    ASSERT_EQ(imported.gaps.size(), 1U);
    EXPECT_THAT(imported.gaps[0].message, HasSubstr("Class 4b"));
    EXPECT_THAT(imported.gaps[0].message, HasSubstr("bundle of the whole group"));
  }

  Notebook owner, ana, ben;
  Group group = owner.found();
  SpaceId id = group.id;
};

TEST_F(WorkBundle, BringsTheJoinWorkAndPhotoOfAPupilWhoOnlyEverHadABundle) {
  join_by_bundle(ana);
  ana.write_confidential(id, "my answer");
  ana.write_many(ana->home(), 200);
  const BlobId photo = ana.add_blob(id, noise(70'000, 2));

  const Bytes work = work_of(ana);
  EXPECT_LT(work.size(), 72'000U);
  EXPECT_NEAR(bytes_to_hand_in(ana), work.size(), 1000);
  const Imported imported = must(import(owner, work));
  EXPECT_EQ(imported.changes, 1U);
  EXPECT_THAT(imported.gaps, IsEmpty());
  EXPECT_EQ(must(owner->read_blob(id, photo)), noise(70'000, 2));
  EXPECT_EQ(owner.group(id).digest, ana.group(id).digest);
  must(owner->verify());
}

TEST_F(WorkBundle, HasAllThatTheOneBeforeHadUntilALeaderIsHeardFrom) {
  join_by_bundle(ana);
  ana.write(id, "first");
  ana.add_blob(id, noise(70'000, 2));
  const Bytes first = work_of(ana);
  ana.write(id, "second");
  EXPECT_EQ(must(import(owner, work_of(ana))).changes, 2U);
  const Imported late = must(import(owner, first));
  EXPECT_EQ(late.changes, 0U);
  EXPECT_THAT(late.gaps, IsEmpty());

  const Bytes answer = bundle_of(owner);
  ana.write(id, "third");
  must(import(ana, answer));
  EXPECT_EQ(changes_to_hand_in(ana), 1U);
  EXPECT_LT(work_of(ana).size(), 1500U);
  EXPECT_THAT(must(import(owner, work_of(ana))).gaps, IsEmpty());
  EXPECT_THAT(owner.notes(id), ElementsAre("the quest", "first", "second", "third"));
  EXPECT_THAT(ana.group(id).at_risk, Not(IsEmpty()));
}

TEST_F(WorkBundle, IsEmptyAfterASyncWithALeaderWhoeverDialled) {
  must(join(ben, owner, group));
  ben.write(id, "by Ben");
  ben.add_blob(id, "a photo");
  must(meet(owner, ben));
  EXPECT_EQ(bytes_to_hand_in(ben), 0U);
  must(join(ana, owner, group));
  EXPECT_EQ(bytes_to_hand_in(ana), 0U);

  const Imported nothing = must(import(owner, work_of(ana)));
  EXPECT_EQ(nothing.changes, 0U);
  EXPECT_THAT(nothing.gaps, IsEmpty());
  const std::uint64_t revision = ana.revision();
  must(meet(ana, owner));
  EXPECT_EQ(ana.revision(), revision);
}

TEST_F(WorkBundle, FollowsALiveConnection) {
  must(join(ana, owner, group));
  Wires wires;
  const Wires::Wire& wire = wires.connect(ana, owner);
  wires.run();
  join_by_bundle(ben);
  ben.write(id, "by Ben");
  must(import(owner, work_of(ben)));
  ana.write(id, "heard");
  wires.run();
  EXPECT_EQ(bytes_to_hand_in(ana), 0U);

  wire.cut();
  ana.write(id, "not heard");
  wires.run();
  EXPECT_EQ(changes_to_hand_in(ana), 1U);
}

TEST_F(WorkBundle, TakesNeitherARelayNorAClassmateForALeader) {
  Notebook relay = Notebook::relay();
  must(join(ana, owner, group));
  must(join(ben, owner, group));
  ana.write(id, "my answer");
  must(add_relay(ana, relay));
  must(meet(ana, ben));
  must(import(ana, bundle_of(ben)));
  EXPECT_EQ(must(import(owner, work_of(ana))).changes, 1U);
}

TEST_F(WorkBundle, BelievesOnlyWhatALeaderHasSignedFor) {
  join_by_bundle(ana);
  ana.write(id, "my answer");
  const std::vector<pb::Run> runs = runs_of(ana, id);
  const auto anas =
      std::ranges::find(runs, ana->player().copy(), [](auto& run) { return run.log().author(); });
  ASSERT_NE(anas, runs.end());
  must(import(ana, edited_and_resealed(bundle_of(owner), [&](pb::BundleEntry& entry) {
                if (entry.has_run()) *entry.mutable_run() = *anas;
              })));
  EXPECT_EQ(changes_to_hand_in(ana), 1U);
}

TEST_F(WorkBundle, CarriesAClassmatesJoinWorkAndPhoto) {
  join_by_bundle(ana);
  must(join(ben, ana, group));
  ben.write_confidential(id, "Ben's answer");
  const BlobId photo = ben.add_blob(id, "Ben's photo");
  must(import(ana, work_of(ben)));
  EXPECT_LT(work_of(ben).size(), 3000U);

  must(import(owner, work_of(ana)));
  EXPECT_THAT(owner.notes(id), ElementsAre("the quest", "Ben's answer"));
  EXPECT_EQ(must(owner->read_blob(id, photo)), "Ben's photo");
}

TEST_F(WorkBundle, HandsInWorkThatWaits) {
  must(join(ben, owner, group));
  join_by_bundle(ana);
  ben.write(id, "after the removal");
  must(owner->remove_member(id, ben->player()));
  for (Notebook* pupil : {&ana, &ben}) must(import(*pupil, bundle_of(owner)));
  ana.write(id, "with the old code");

  for (Notebook* pupil : {&ana, &ben}) {
    EXPECT_EQ(changes_to_hand_in(*pupil), 1U);
    EXPECT_THAT(must(import(owner, work_of(*pupil))).gaps, IsEmpty());
    must(owner->admit(id, (*pupil)->player()));
  }
  EXPECT_THAT(owner.notes(id), UnorderedElementsAre("the quest", "after the removal", "with the old code"));
}

TEST_F(WorkBundle, TellsALeaderWhoLacksWhatCameBeforeAndGivesThemTheRest) {
  Notebook colleague;
  appoint(colleague);
  must(join(ana, owner, group));
  ana.write(id, "first");
  must(meet(ana, owner));
  // It has nothing, but is not all that there is.
  expect_gap(must(import(colleague, work_of(ana))));

  must(join(ben, ana, group));
  ben.write(id, "by Ben");
  must(meet(ana, ben));
  ana.write(id, "second");
  const Bytes work = work_of(ana);
  expect_gap(must(import(colleague, work)));
  EXPECT_THAT(colleague.notes(id), ElementsAre("the quest", "by Ben"));
  must(colleague->verify());

  must(meet(colleague, owner));
  EXPECT_THAT(must(import(colleague, work)).gaps, IsEmpty());
  EXPECT_EQ(colleague.group(id).digest, ana.group(id).digest);
}

TEST_F(WorkBundle, TellsARestoredOwnerOfAPhotoThatItLeavesOut) {
  const Scratch scratch;
  must(join(ana, owner, group));
  Notebook restored = owner.clone_to(scratch / "backup.db");
  const BlobId photo = ana.add_blob(id, "my photo");
  must(meet(ana, owner));
  expect_gap(must(import(restored, work_of(ana))));
  must(import(restored, bundle_with(ana, {.group = id})));
  EXPECT_EQ(must(restored->read_blob(id, photo)), "my photo");
  EXPECT_THAT(must(import(restored, work_of(ana))).gaps, IsEmpty());
}

TEST_F(WorkBundle, TellsAClassmateWhoLacksTheNewKey) {
  Notebook cem;
  must(join(ben, owner, group));
  must(join(cem, owner, group));
  const InviteCode new_code = must(owner->remove_member(id, cem->player()));
  must(import(ana, bundle_of(owner), new_code));
  ana.write(id, "my answer");
  ana.add_blob(id, "my photo");
  const Imported imported = must(import(ben, work_of(ana)));
  expect_gap(imported);
  EXPECT_EQ(imported.changes, 0U);
  must(ben->verify());
}

TEST_F(WorkBundle, IsRefusedWhereItsGroupIsNot) {
  join_by_bundle(ana);
  ana.write(id, "my answer");
  Notebook recovered(owner->recovery_code());
  EXPECT_TRUE(fails(import(recovered, work_of(ana)), ErrorCode::refused, "sync with a member first"));
  EXPECT_TRUE(fails(import(ben, work_of(ana), group.invite), ErrorCode::not_found, "nobody can join"));
  EXPECT_THAT(must(recovered->groups()), IsEmpty());

  const Group club = ben.found("Chess");
  must(import(ana, bundle_of(ben), club.invite));
  const Imported imported = must(import(ben, work_of(ana)));
  ASSERT_EQ(imported.problems.size(), 1U);
  EXPECT_THAT(imported.problems[0].message, HasSubstr("not on this device"));
  EXPECT_TRUE(ben.group(club.id).is_member(ana->player()));
}

TEST_F(WorkBundle, HasItAllAgainOnceTheLeaderWhoHadItIsDismissed) {
  Notebook colleague;
  appoint(colleague);
  must(join(ana, colleague, group));
  ana.write(id, "my answer");
  must(meet(ana, colleague));
  EXPECT_EQ(changes_to_hand_in(ana), 0U);
  // A leader hands on what no other one has.
  EXPECT_EQ(changes_to_hand_in(colleague), 1U);
  must(import(colleague, work_of(colleague)));
  EXPECT_EQ(changes_to_hand_in(colleague), 1U);

  must(owner->dismiss_leader(id, colleague->player()));
  must(import(ana, bundle_of(owner)));
  EXPECT_EQ(must(import(owner, work_of(ana))).changes, 1U);
}

TEST_F(WorkBundle, HasBothBranchesOfAClonedDevice) {
  const Scratch scratch;
  must(join(ana, owner, group));
  ana.write(id, "before");
  Notebook clone = ana.clone_to(scratch / "clone.db");
  ana.write_many(id, 3);
  must(meet(ana, owner));
  clone.write(id, "on the clone");
  must(meet(ana, clone));
  EXPECT_THAT(must(import(owner, work_of(ana))).gaps, IsEmpty());
  EXPECT_EQ(owner.group(id).digest, ana.group(id).digest);
  must(meet(ana, owner));
  EXPECT_EQ(bytes_to_hand_in(ana), 0U);
}

TEST_F(WorkBundle, OrABundleOfOneGroupNamesNoOtherGroup) {
  const Group club = ben.found("Chess");
  const Group left = ben.found("Choir");
  join_by_bundle(ana);
  for (const Group& other : {club, left}) must(join(ana, ben, other));
  must(ana->delete_group(left.id));
  ana.write(club.id, "e4");
  ana.write(ana->home(), "my cards");
  ana.add_blob(ana->home(), noise(500'000, 2));

  for (const bool only_work : {false, true}) {
    const BundleContents contents{.group = id, .only_work = only_work};
    const Bytes bundle = bundle_with(ana, contents);
    for (const ByteView name : {club.id.view(), left.id.view(), ben->player().view()})
      EXPECT_EQ(bundle.find(name), Bytes::npos);
    EXPECT_LT(bundle.size(), 210'000U);
    EXPECT_NEAR(must(bundle_bytes(ana.replica, contents)), bundle.size(), 2000);
  }
  Notebook recovered(ana->recovery_code());
  must(import(recovered, bundle_with(ana, {.group = id})));
  EXPECT_THAT(recovered.notes(ana->home()), ElementsAre("my cards"));
  EXPECT_EQ(must(recovered->groups()).size(), 1U);

  std::ostringstream out;
  EXPECT_FALSE(export_bundle(ana.replica, out, {.group = left.id}));
}

}  // namespace
}  // namespace mythtrail::test
