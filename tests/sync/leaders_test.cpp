// Leaders, and the changes that only they and the author can open.

#include "sync/space/issuing.h"
#include "sync/store/groups.h"
#include "tests/sync/class_of_three.h"

namespace mythtrail::test {
namespace {

class Leading : public ClassOfThree {
 protected:
  void appoint(Notebook& by, Notebook& member) { must(by->appoint_leader(id, member->player())); }
  void dismiss(Notebook& by, Notebook& member) { must(by->dismiss_leader(id, member->player())); }

  // What `reader` could open of the confidential changes on `holder`, given all of its records, and with a
  // friend who takes off the group's own seal.
  Texts within_reach(Notebook& reader, Notebook& holder) {
    const SpacePtr held = holder->store().space(id);
    const Identity player(reader->recovery_code());
    const ConfidentialKeys keys(*held->roster, Keyring::of_group(*held->roster, player), player);
    Texts opened;
    for (const pb::Run& run : runs_of(holder, id)) {
      const LogId log = must(decode(run.log()));
      for (ByteView rest = run.changes(); const auto sealed = take_packed(rest);) {
        Bytes plain;
        pb::Change change;
        EXPECT_TRUE(unseal(held->keys.sealing(run.epochs()).value(), *sealed, log.name().view(), plain));
        change.ParseFromString(plain);
        if (const auto text = keys.open(log.author, change.confidential())) opened.push_back(*text);
      }
    }
    return opened;
  }
};

TEST_F(Leading, APupilCarriesAClassmatesRunToTheTeacherAndCanOpenNothingOfIt) {
  owner.write_confidential(id, "the codes");
  must(meet(ben, owner));
  ana.write_confidential(id, "my answers");
  must(meet(ana, ben));
  must(meet(ben, owner));

  EXPECT_THAT(owner.notes(id), UnorderedElementsAre("the codes", "my answers"));
  EXPECT_THAT(ana.notes(id), ElementsAre("my answers"));
  EXPECT_THAT(second_device_of(ana).notes(id), ElementsAre("my answers"));
  EXPECT_THAT(ben.notes(id), IsEmpty());
  EXPECT_THAT(within_reach(ben, ben), IsEmpty());
  EXPECT_THAT(within_reach(owner, ben), UnorderedElementsAre("the codes", "my answers"));
  EXPECT_EQ(ben.group(id).digest, owner.group(id).digest);
  EXPECT_EQ(must(ben->verify()), 2U);
}

TEST_F(Leading, OneMoreReaderCanBeNamed) {
  owner.write_confidential(id, "Ana's mark", ana->player());
  must(meet(ben, owner));
  must(meet(ana, ben));
  EXPECT_THAT(ana.notes(id), ElementsAre("Ana's mark"));
  EXPECT_THAT(within_reach(ben, ben), IsEmpty());
}

TEST_F(Leading, AShortAnswerIsAsLongAsALongerOne) {
  ana.write_confidential(id, "no");
  ben.write_confidential(id, "the oak by the old mill");
  EXPECT_EQ(runs_of(ana, id).at(0).changes().size(), runs_of(ben, id).at(0).changes().size());
}

TEST_F(Leading, AKeyThatComesLateFoldsWhatItOpens) {
  ana.write_confidential(id, "before");
  must(meet(ana, ben));
  appoint(owner, ben);
  EXPECT_THAT(ben.notes(id), IsEmpty());
  must(meet(ana, owner));
  ana.write_confidential(id, "after");
  must(meet(ben, ana));
  EXPECT_THAT(ben.notes(id), ElementsAre("before", "after"));
  EXPECT_THAT(ben.group(id).leaders, UnorderedElementsAre(owner->player(), ben->player()));
  must(ben->verify());
}

TEST_F(Leading, ALeaderHasTheCurrentCodeAndAPupilHasNot) {
  Notebook cem;
  must(join(cem, owner, group));
  appoint(owner, ben);
  const Group renewed = remove(owner, cem);
  for (Notebook* member : {&ana, &ben}) must(meet(*member, owner));
  EXPECT_EQ(ben.group(id).invite, renewed.invite);
  EXPECT_EQ(ana.group(id).invite, std::nullopt);
}

TEST_F(Leading, OnlyTheOwnerAppointsAndDismissesAndOnlyMembers) {
  appoint(owner, ben);
  must(meet(ben, owner));
  EXPECT_TRUE(fails(ben->appoint_leader(id, ana->player()), ErrorCode::refused, "Only the owner"));
  EXPECT_TRUE(fails(ben->dismiss_leader(id, ben->player()), ErrorCode::refused, "Only the owner"));
  EXPECT_TRUE(fails(owner->dismiss_leader(id, owner->player()), ErrorCode::refused, "always a leader"));
  EXPECT_TRUE(fails(owner->appoint_leader(id, Notebook()->player()), ErrorCode::not_found, "not a member"));

  const Roster& roster = *ana->store().space(id)->roster;
  const RecordPtr self_made = issue_leaders(roster, Identity(ana->recovery_code()), ana->player(), {});
  EXPECT_TRUE(fails(roster.with({&self_made, 1}), ErrorCode::forged, "other than the owner"));
}

TEST_F(Leading, WhoeverIsDismissedOrRemovedOpensNothingNew) {
  for (const bool is_removed : {false, true}) {
    Notebook colleague;
    must(join(colleague, owner, owner.group(id)));
    appoint(owner, colleague);
    must(meet(ana, owner));
    ana.write_confidential(id, "while a leader");
    is_removed ? void(remove(owner, colleague)) : dismiss(owner, colleague);
    must(meet(ana, owner));
    const Texts before = within_reach(colleague, ana);
    EXPECT_EQ(before.back(), "while a leader");
    ana.write_confidential(id, "afterwards");
    EXPECT_EQ(within_reach(colleague, ana), before);
    EXPECT_EQ(within_reach(owner, ana).back(), "afterwards");
  }
}

TEST_F(Leading, ARemovedLeaderComesBackAsAMember) {
  appoint(owner, ben);
  ben.write(id, "a fix");
  must(meet(ben, owner));
  must(join(ben, owner, remove(owner, ben)));
  ben.write(id, "hello again");
  must(meet(ben, owner));
  EXPECT_THAT(owner.group(id).leaders, ElementsAre(owner->player()));
  EXPECT_THAT(owner.notes_by_leaders(id), ElementsAre("a fix"));
}

TEST_F(Leading, WhatTheOwnerHadSeenStaysALeadersButNotAForkOfIt) {
  appoint(owner, ben);
  must(meet(ben, owner));
  ben.write(id, "first");
  Notebook backup = ben.clone_to(scratch / "ben.db");
  ben.write(id, "second");
  must(meet(ben, owner));
  ben.write(id, "unseen");
  must(meet(ben, ana));
  ASSERT_THAT(ana.notes_by_leaders(id), ElementsAre("first", "second", "unseen"));

  dismiss(owner, ben);
  backup.write(id, "backdated");
  must(meet(backup, ana));
  must(meet(ana, owner));
  Notebook newcomer;
  must(join(newcomer, ana, group));
  for (Notebook* member : {&owner, &ana, &newcomer}) {
    EXPECT_EQ(member->notes(id).size(), 4U);
    EXPECT_THAT(member->notes_by_leaders(id), ElementsAre("first", "second"));
    must((*member)->verify());
  }
}

TEST_F(Leading, TwoDevicesOfTheOwnerAppointAtOnce) {
  Notebook laptop = second_device_of(owner);
  appoint(owner, ana);
  appoint(laptop, ben);
  owner.write_confidential(id, "here");
  laptop.write_confidential(id, "there");
  must(meet(owner, laptop));
  for (Notebook* leader : {&ana, &ben, &laptop}) {
    must(meet(*leader, owner));
    EXPECT_EQ(leader->group(id).leaders.size(), 3U);
    EXPECT_THAT(leader->notes(id), UnorderedElementsAre("here", "there"));
  }
}

TEST_F(Leading, OneDismissalOnTwoDevicesMakesOneKey) {
  appoint(owner, ben);
  Notebook laptop = second_device_of(owner);
  ben.write(id, "seen on one device only");
  must(meet(ben, owner));
  for (Notebook* device : {&owner, &laptop}) dismiss(*device, ben);
  const auto roster_on = [&](Notebook& device) { return *device->store().space(id)->roster; };
  EXPECT_NE(roster_on(owner).digest(), roster_on(laptop).digest());
  EXPECT_EQ(roster_on(owner).leaders_keys(), roster_on(laptop).leaders_keys());

  must(meet(laptop, owner));
  EXPECT_THAT(laptop.notes_by_leaders(id), ElementsAre("seen on one device only"));
}

// Each of the two new keys is held by the leader whom the other one dismisses.
TEST_F(Leading, DismissalsOnTwoDevicesAddUpBeforeEitherKnowsOfTheOther) {
  Notebook cem, dee;
  for (Notebook* member : {&cem, &dee}) must(join(*member, owner, group));
  for (Notebook* member : {&ana, &ben, &dee}) appoint(owner, *member);
  Notebook laptop = second_device_of(owner);
  dismiss(owner, ana);
  dismiss(laptop, ben);
  for (Notebook* device : {&owner, &laptop}) must(import(cem, bundle_of(*device)));
  cem.write_confidential(id, "my answers");
  EXPECT_THAT(within_reach(ana, cem), IsEmpty());
  EXPECT_THAT(within_reach(ben, cem), IsEmpty());

  for (Notebook* leader : {&dee, &owner, &laptop}) {
    must(meet(*leader, cem));
    EXPECT_THAT(leader->notes(id), ElementsAre("my answers"));
    EXPECT_THAT(leader->group(id).leaders, UnorderedElementsAre(owner->player(), dee->player()));
  }
}

}  // namespace
}  // namespace mythtrail::test
