// Replicas that meet: joining, levelling, staying level, and what it costs.

#include "base/rng.h"
#include "tests/sync/vocabulary.h"

namespace mythtrail::test {
namespace {

std::uint64_t bytes_of(const Progress& progress) {
  return progress.bytes_sent + progress.bytes_received;
}

TEST(Exchange, ANewcomerJoinsThroughAnyMemberWithTheOwnerAbsent) {
  Notebook owner, ana, ben;
  const Group group = owner.found();
  owner.write(group.id, "welcome");
  must(join(ana, owner, group));
  ana.write(group.id, "hello");

  const Progress progress = must(join(ben, ana, group));
  EXPECT_EQ(progress.joined, group.id);
  EXPECT_EQ(progress.changes_received, 2U);
  EXPECT_EQ(ben.group(group.id).charter.name, "Class 4b");
  EXPECT_THAT(ben.notes(group.id), ElementsAre("welcome", "hello"));

  ben.write(group.id, "me too");
  must(meet(ben, owner));
  EXPECT_THAT(owner.notes(group.id), ElementsAre("welcome", "hello", "me too"));
  EXPECT_EQ(owner.group(group.id).members.size(), 3U);
  EXPECT_EQ(owner.group(group.id).digest, ben.group(group.id).digest);
}

TEST(Exchange, MembersWhoHaveNeverHeardOfEachOtherSync) {
  Notebook owner, ana, ben, cem, dee;
  const Group group = owner.found();
  must(join(cem, owner, group));
  must(join(dee, owner, group));
  must(join(ana, cem, group));
  must(join(ben, dee, group));
  ana.write(group.id, "a");
  ben.write(group.id, "b");
  must(meet(ana, ben));
  EXPECT_THAT(ana.notes(group.id), UnorderedElementsAre("a", "b"));
  EXPECT_EQ(ana.group(group.id).digest, ben.group(group.id).digest);
}

TEST(Exchange, AWrongInviteCodeIsRefusedAndStoresNothing) {
  Notebook owner, other, ana;
  owner.found();
  const auto before = std::pair(owner.revision(), ana.revision());
  EXPECT_TRUE(
      fails(join(ana, owner, other.found()), ErrorCode::not_found, "No group there has that invite code"));
  EXPECT_EQ(std::pair(owner.revision(), ana.revision()), before);
}

TEST(Exchange, AnyOrderAndRouteOfDeliveryGivesEqualViews) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    SCOPED_TRACE(seed);
    Rng rng(seed);
    std::vector<Notebook> players(4);
    const Group group = players[0].found();
    for (std::size_t i = 1; i < players.size(); ++i) must(join(players[i], players[rng.below(i)], group));
    std::size_t written = 0;
    for (int step = 0; step < 30; ++step) {
      const std::uint32_t one = rng.below(4);
      const int count = rng.one_in(10) ? 300 : rng.between(0, 3);
      players[one].write_many(group.id, count, fmt::format("{} ", step));
      written += count;
      // The connection dies somewhere along the way.
      Wires wires;
      wires.connect(players[one], players[(one + 1 + rng.below(3)) % 4]);
      for (int steps = rng.between(3, 14); steps > 0; --steps) wires.step();
    }
    for (const int other : {1, 2, 3, 1, 2}) must(meet(players[0], players[other]));
    EXPECT_EQ(players[0].notes(group.id).size(), written);
    for (Notebook& player : players) {
      EXPECT_EQ(player.notes(group.id), players[0].notes(group.id));
      EXPECT_EQ(player.group(group.id).digest, players[0].group(group.id).digest);
      EXPECT_EQ(must(player->verify()), written);
    }
  }
}

TEST(Exchange, CostFollowsTheDifferenceAndNotTheHistory) {
  const auto costs = [](int history) {
    Notebook owner, ana;
    const Group group = owner.found();
    for (int i = 0; i < 20; ++i) {
      Notebook classmate;
      must(join(classmate, owner, group));
      classmate.write_many(group.id, history);
      classmate.write_many(classmate->home(), history);
      must(meet(classmate, owner));
    }
    owner.write_many(group.id, history);
    must(join(ana, owner, group));
    const std::uint64_t equal = bytes_of(must(meet(ana, owner)));
    owner.write(group.id, "new");
    const Progress one_new = must(meet(ana, owner));
    EXPECT_EQ(one_new.changes_received, 1U);
    return std::pair(equal, bytes_of(one_new));
  };
  const auto [equal, one_new] = costs(1);
  const auto [equal_later, one_new_later] = costs(30);
  EXPECT_EQ(equal_later, equal);
  EXPECT_LT(equal, 600U);
  EXPECT_LT(std::max(one_new, one_new_later), 1500U);
}

TEST(Exchange, AnInterruptedSyncGoesOnFromWhatWasStored) {
  Notebook owner, ana;
  const Group group = owner.found();
  must(join(ana, owner, group));
  owner.write_many(group.id, 1000, Bytes(1000, 'x'));
  {
    Wires wires;
    const auto& wire = wires.connect(ana, owner);
    while (wire.dialer.progress().changes_received == 0) wires.step();
    EXPECT_EQ(wire.dialer.progress().changes_received + wire.dialer.progress().changes_to_come, 1000U);
  }
  const std::uint64_t stored = must(ana->verify());
  ASSERT_LT(stored, 1000U);
  const Progress rest = must(meet(owner, ana));
  EXPECT_EQ(rest.changes_sent, 1000 - stored);
}

TEST(Exchange, HangingUpMidwayBlamesNobody) {
  Notebook owner, ana;
  const Group group = owner.found();
  must(join(ana, owner, group));
  owner.write_many(group.id, 2000, Bytes(1000, 'x'));
  Wires wires;
  const auto& wire = wires.connect(ana, owner);
  while (wire.dialer.progress().changes_received == 0) wires.step();
  wire.dialer.node->hang_up(wire.dialer.id);
  EXPECT_EQ(wire.dialer.progress().phase, Phase::ended);
  EXPECT_FALSE(wire.dialer.progress().failure);
}

TEST(Exchange, WritingGoesOnDuringAFirstSync) {
  Notebook owner, ana;
  const Group group = owner.found();
  owner.write_many(group.id, 1000, Bytes(1000, 'x'));
  Wires wires;
  const auto& wire = wires.connect(ana, owner, {.live = true, .invite = group.invite});
  while (wire.dialer.progress().changes_received == 0) wires.step();
  ana.write(group.id, "meanwhile");
  ASSERT_GT(wire.dialer.progress().changes_to_come, 0U);
  wires.run();
  EXPECT_EQ(owner.notes(group.id).size(), 1001U);
}

TEST(Exchange, WorkIsUnsentUntilAPeerHasStoredIt) {
  Notebook owner, ana, stranger;
  const Group group = owner.found();
  must(join(ana, owner, group));
  ana.write_many(group.id, 3);
  must(meet(ana, stranger));
  EXPECT_EQ(ana.group(group.id).unsent, 3U);
  must(meet(owner, ana));
  EXPECT_EQ(ana.group(group.id).unsent, 0U);
}

TEST(Live, ChangesAndJoinsSpreadAlongOpenConnections) {
  Notebook owner, ana, ben, cem;
  const Group group = owner.found();
  must(join(ana, owner, group));
  must(join(ben, ana, group));
  Wires wires;
  wires.connect(ana, owner);
  const auto& far = wires.connect(ben, ana);
  wires.run();
  wires.connect(cem, ben, {.live = true, .invite = group.invite});
  wires.run();
  cem.write(group.id, "from the far end");
  const BlobId blob = cem.add_blob(group.id, "a picture");
  wires.run();
  EXPECT_THAT(owner.notes(group.id), ElementsAre("from the far end"));
  EXPECT_EQ(must(owner->read_blob(group.id, blob)), "a picture");
  EXPECT_EQ(cem.group(group.id).unsent, 0U);
  wires.wait(100s);
  EXPECT_EQ(far.dialer.progress().phase, Phase::up_to_date);
}

TEST(Live, AClassFetchesEachChangeOnceHoweverManyNeighboursHaveIt) {
  std::vector<Notebook> players(6);
  const Group group = players[0].found();
  Wires wires;
  std::vector<const Wires::Wire*> all;
  for (std::size_t i = 1; i < players.size(); ++i) {
    must(join(players[i], players[0], group));
    for (std::size_t j = 0; j < i; ++j) all.push_back(&wires.connect(players[i], players[j]));
  }
  wires.run();
  for (Notebook& player : players) player.write_many(group.id, 300);
  wires.run();
  std::uint64_t sent = 0;
  for (const auto* wire : all)
    sent += wire->dialer.progress().changes_sent + wire->listener.progress().changes_sent;
  EXPECT_EQ(players[5].notes(group.id).size(), 6U * 300);
  EXPECT_EQ(sent, 6U * 5 * 300);
}

TEST(Live, APeerThatAnnouncesAndThenStallsDelaysOthersOnlyBriefly) {
  Notebook owner, ana, slow;
  const Group group = owner.found();
  must(join(ana, owner, group));
  owner.write(group.id, "note");
  must(join(slow, owner, group));
  Wires wires;
  auto& stuck = wires.connect(ana, slow);
  while (stuck.dialer.progress().changes_to_come == 0) {
    wires.node(ana).work(wires.now);
    stuck.stalled = stuck.dialer.progress().changes_to_come > 0;
    wires.step();
  }
  wires.connect(ana, owner);
  wires.run();
  EXPECT_THAT(ana.notes(group.id), IsEmpty());
  wires.wait(6s);
  EXPECT_THAT(ana.notes(group.id), ElementsAre("note"));

  // It does not stay at 99% either.
  wires.wait(limits::stall_time);
  ASSERT_TRUE(stuck.dialer.progress().failure);
  EXPECT_THAT(stuck.dialer.progress().failure->message, HasSubstr("has not answered for 30 seconds"));
}

TEST(Blobs, MoveBehindTheLogsAndResumeFromAnotherPeer) {
  Notebook owner, ana, ben;
  const Group group = owner.found();
  const Bytes picture = noise(2 * limits::mib + 5);
  const BlobId blob = owner.add_blob(group.id, picture);
  owner.write_many(group.id, 500, Bytes(1000, 'x'));
  must(join(ben, owner, group));
  {
    Wires wires;
    wires.connect(ana, owner, {.invite = group.invite});
    while (must(ana->blob_progress(group.id, blob)).bytes_here < limits::mib) {
      wires.step();
      if (must(ana->blob_progress(group.id, blob)).bytes_here > 0) {
        ASSERT_EQ(ana.group(group.id).changes, 500U);
      }
    }
  }
  EXPECT_TRUE(fails(ana->read_blob(group.id, blob), ErrorCode::not_found, "has not come"));
  EXPECT_LT(must(meet(ana, ben)).bytes_received, limits::mib + 10'000);
  EXPECT_EQ(must(ana->read_blob(group.id, blob)), picture);
  must(ana->verify());
}

TEST(Blobs, OfAHomeGoOnlyToItsPlayersDevices) {
  Notebook owner, ana;
  const BlobId blob = ana.add_blob(ana->home(), "my photo");
  const BlobId empty = ana.add_blob(ana->home(), "");
  must(join(ana, owner, owner.found()));
  EXPECT_EQ(must(owner->blob_progress(ana->home(), blob)).bytes, 0U);
  Notebook tablet(ana->recovery_code());
  must(meet(tablet, ana));
  EXPECT_EQ(must(tablet->read_blob(ana->home(), blob)), "my photo");
  EXPECT_EQ(must(tablet->read_blob(ana->home(), empty)), "");
}

TEST(Versions, AChangeOfAnUnknownKindIsPassedOnAndTakesEffectAfterAnUpgrade) {
  const Scratch scratch;
  constexpr Kind later_kind{77};
  Notebook owner;
  const Group group = owner.found();
  must(owner->append(group.id, later_kind, "from the future"));
  owner.write(group.id, "after it");
  {
    Notebook carrier, ana(new_recovery_code(), scratch / "ana.db");
    must(join(carrier, owner, group));
    must(join(ana, carrier, group));
    EXPECT_THAT(ana.notes(group.id), ElementsAre("after it"));
    EXPECT_EQ(runs_of(ana, group.id).at(0).changes(), runs_of(owner, group.id).at(0).changes());
  }
  Replica upgraded = must(Replica::open(scratch / "ana.db", {notes_view(), notes_view(later_kind, "later")}));
  EXPECT_THAT(must(upgraded.read([](Database& db) -> Result<Texts> {
                return db.column<std::string>("SELECT text FROM later");
              })),
              ElementsAre("from the future"));
}

}  // namespace
}  // namespace mythtrail::test
