// Blobs that are withdrawn, and content that is added again.

#include "sync/space/issuing.h"
#include "sync/store/groups.h"
#include "tests/sync/class_of_three.h"

namespace mythtrail::test {
namespace {

class Withdrawing : public ClassOfThree {
 protected:
  Withdrawing() {
    for (Notebook* member : {&ana, &ben}) must(meet(*member, owner));
  }

  bool has_picture(Notebook& holder) { return must(holder->blob_progress(id, picture)).bytes > 0; }

  // What a relay's quota goes by.
  std::size_t bytes_on(Notebook& holder) {
    return holder->store()
        .db()
        .value<std::size_t>("SELECT bytes FROM sync_spaces WHERE name = ?", id)
        .value();
  }

  const Bytes content = noise(200'000);
  BlobId picture = owner.add_blob(id, content);
};

TEST_F(Withdrawing, TakesABlobOffDevicesRelaysAndBundlesForGood) {
  Notebook relay = Notebook::relay();
  must(add_relay(owner, relay));
  ASSERT_GT(bytes_on(relay), content.size());
  const Bytes old_bundle = bundle_of(owner);
  owner.withdraw(id, picture);
  for (Notebook* visitor : {&owner, &ana}) must(add_relay(*visitor, relay));
  must(import(ana, old_bundle));
  must(import(ben, bundle_of(ana)));

  for (Notebook* holder : {&owner, &relay, &ana, &ben}) {
    EXPECT_FALSE(has_picture(*holder));
    EXPECT_LT(bytes_on(*holder), 5000U);
    must((*holder)->verify());
  }
  EXPECT_LT(bundle_of(ben).size(), 5000U);
}

TEST_F(Withdrawing, DoesNotHoldAgainstAClaimThatItsSignerHadNotSeen) {
  const auto claim = [&] {
    must(ana->write([&](Transaction& each) { return each.claim_blobs(id, {&picture, 1}); }));
  };
  claim();
  must(meet(ana, owner));
  claim();
  owner.withdraw(id, picture);
  must(meet(ben, owner));
  ASSERT_FALSE(has_picture(ben));

  for (Notebook* other : {&owner, &ben}) {
    EXPECT_THAT(must(meet(ana, *other)).problems, ::testing::IsEmpty());
    EXPECT_EQ(must((*other)->read_blob(id, picture)), content);
  }
  owner.withdraw(id, picture);
  must(meet(ana, owner));
  EXPECT_FALSE(has_picture(ana));
}

TEST_F(Withdrawing, ReachesARemovedMemberWhoWouldOfferTheBlobAtEverySync) {
  remove(owner, ben);
  owner.withdraw(id, picture);
  EXPECT_LT(must(meet(ben, owner)).bytes_sent, 5000U);
  EXPECT_FALSE(has_picture(ben));
}

TEST_F(Withdrawing, InTheMiddleOfATransferBlamesNobody) {
  const BlobId film = owner.add_blob(id, noise(limits::mib));
  Wires wires;
  const auto& wire = wires.connect(ana, owner);
  while (must(ana->blob_progress(id, film)).bytes_here == 0) wires.step();
  owner.withdraw(id, film);
  wires.run();
  EXPECT_EQ(wire.dialer.progress().phase, Phase::up_to_date);
  EXPECT_THAT(wire.dialer.progress().problems, IsEmpty());
  EXPECT_EQ(must(ana->blob_progress(id, film)).bytes, 0U);
}

TEST_F(Withdrawing, APupilCanWithdrawTheirOwnBlobAndNotTheTeachers) {
  const BlobId photo = ana.add_blob(id, "my photo");
  must(meet(ana, owner));
  ana.withdraw(id, photo);
  const RecordPtr attempt =
      issue_withdrawal(*ana->store().space(id)->roster, Identity(ana->recovery_code()), {&picture, 1});
  must(ana->write([&](Transaction&) {
    return Result<SpacePtr>(store_roster(ana->store(), ana->store().space(id)->roster->with_own(attempt)));
  }));
  must(meet(ana, owner));
  EXPECT_EQ(must(owner->blob_progress(id, photo)).bytes, 0U);
  EXPECT_TRUE(has_picture(owner));
  EXPECT_TRUE(has_picture(ana));
}

TEST_F(Withdrawing, WhatAPupilAskedForTakesNoEffectWhenTheyBecomeALeader) {
  ana.withdraw(id, picture);
  must(owner->appoint_leader(id, ana->player()));
  must(meet(ana, owner));
  EXPECT_TRUE(has_picture(owner));
}

TEST_F(Withdrawing, ByALeaderOutlastsTheirDismissal) {
  must(owner->appoint_leader(id, ana->player()));
  must(meet(ana, owner));
  ana.withdraw(id, picture);
  must(meet(ana, owner));
  must(owner->dismiss_leader(id, ana->player()));
  must(meet(ben, owner));
  EXPECT_FALSE(has_picture(owner));
  EXPECT_FALSE(has_picture(ben));
}

TEST_F(Withdrawing, PastItsLimitIsRefusedToAllButTheOwner) {
  std::vector<BlobId> made_up(limits::withdrawal_bytes / BlobId::size + limits::blobs_per_withdrawal);
  for (std::size_t i = 0; i < made_up.size(); ++i) made_up[i] = recast<BlobId>(hash({big_endian(i).view()}));
  const auto withdraw_all = [&](Transaction& transaction) { return transaction.withdraw_blobs(id, made_up); };
  EXPECT_TRUE(fails(ana->write(withdraw_all), ErrorCode::limit, "only its owner can withdraw more"));
  must(owner->write(withdraw_all));
}

TEST_F(Withdrawing, TheSameContentCanBeAddedAgainUnderANewId) {
  std::set<BlobId> ids{picture};
  for (int time = 0; time < 2; ++time) {
    owner.withdraw(id, picture);
    picture = owner.add_blob(id, content);
    EXPECT_TRUE(ids.insert(picture).second);
  }
  must(meet(ana, owner));
  EXPECT_EQ(must(ana->read_blob(id, picture)), content);
  EXPECT_LT(bytes_on(ana), content.size() + 5000);
}

TEST_F(Withdrawing, UnchangedContentIsStoredOnceAcrossRemovalsAndLeaders) {
  remove(owner, ben);
  EXPECT_EQ(owner.add_blob(id, content), picture);
  must(meet(ana, owner));
  EXPECT_EQ(ana.add_blob(id, content), picture);
  EXPECT_LT(bytes_on(ana), content.size() + 5000);

  // A pupil's copy will not do, since they could withdraw it.
  const BlobId pupils = ana.add_blob(id, "a map");
  must(meet(ana, owner));
  EXPECT_NE(owner.add_blob(id, "a map"), pupils);
}

}  // namespace
}  // namespace mythtrail::test
