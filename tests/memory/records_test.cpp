// Progress that syncs, and sharing it with a group's owner.
#include "game/device/memory/records.h"

#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "game/device/scores/scores.h"
#include "game/device/scores/sharing.h"
#include "game/side/memory/mind.h"
#include "proto/game/sharing.pb.h"
#include "sync/crypto/identity.h"
#include "tests/device/devices.h"

namespace mythtrail::device {
namespace {

using MemoryHistory = Devices;

TEST_F(MemoryHistory, GamesFriendsAndTheGoalReachThePlayersOtherDevice) {
  Device phone = player("Ana");
  Device laptop = twin_of(phone);
  Rng rng(1);
  std::vector<memory::Played> played;
  memory::Mean grandpa;
  for (const bool together : {false, true}) {
    const memory::Match match = play_out(memory::Match({together, 2}, {{50, 60}}, 1), {{{}, {40, 20}}}, rng);
    must(MemoryRecords(phone).record(match, memory::Seat::a, "Grandpa Jo"));
    played.push_back(played_by(match, memory::Seat::a).value());
    grandpa.add(match.score(memory::Seat::b).value());
  }
  must(MemoryRecords(laptop).set_goal(85));
  meet(phone, laptop);

  EXPECT_EQ(must(MemoryRecords(laptop).games()), played);
  EXPECT_EQ(must(MemoryRecords(laptop).skill_of(" grandpa  JO")), grandpa.value());
  EXPECT_EQ(must(MemoryRecords(laptop).skill_of("Tom")), std::nullopt);
  EXPECT_EQ(must(MemoryRecords(phone).goal()), 85);
  must(MemoryRecords(phone).set_goal(std::nullopt));
  EXPECT_EQ(must(MemoryRecords(phone).goal()), std::nullopt);
  EXPECT_TRUE(fails(MemoryRecords(phone).set_goal(101), ErrorCode::invalid, "1 to 100"));
}

class SharedProgress : public Devices {
 protected:
  SharedProgress() {
    join(ana, carer, group);
    join(ben, carer, group);
    meet(ana, carer);
  }

  static void score(Device& device, const std::string& game, int points) {
    must(Scores(device).record({.game = game, .points = points, .won = points > 50}));
    must(follow_up(device));
  }

  // By way of Ben, who carries what he cannot read.
  std::vector<MemberProgress> seen_by_carer() {
    meet(ana, ben);
    meet(ben, carer);
    return must(Sharing(carer).shared_in(group.id));
  }

  Device carer = player("Carer");
  Device ana = player("Ana");
  Device ben = player("Ben");
  Group group = must(Groups(carer).create("Day centre"));
};

TEST_F(SharedProgress, TheOwnerSeesItOnlyWhileThePlayerChooses) {
  score(ana, "memory", 40);
  EXPECT_TRUE(seen_by_carer().empty());
  must(Sharing(ana).switch_to(group.id, true));
  score(ana, "memory", 60);
  score(ana, "attention", 12);
  score(ana, "memory/goal", 80);
  const std::vector<MemberProgress> shared = seen_by_carer();
  ASSERT_EQ(shared.size(), 1);
  EXPECT_EQ(shared[0].profile.name, "Ana");
  EXPECT_EQ(shared[0].games,
            (std::vector<GameProgress>{{"memory", 2, 1, {40, 60}}, {"attention", 1, 0, {12}}}));

  must(Sharing(ana).switch_to(group.id, false));
  const std::uint64_t changes = must(Groups(ana).get(group.id)).changes;
  score(ana, "memory", 70);
  EXPECT_EQ(must(Groups(ana).get(group.id)).changes, changes);
  EXPECT_TRUE(seen_by_carer().empty());
}

TEST_F(SharedProgress, AnotherMemberCanNeitherOpenItNorPassItOffAsTheirs) {
  score(ana, "memory", 40);
  must(Sharing(ana).switch_to(group.id, true));
  seen_by_carer();
  EXPECT_TRUE(fails(Sharing(ben).shared_in(group.id), ErrorCode::refused, "Only the group's owner"));
  const Bytes carried = must(ben.replica().read([](sync::Database& db) -> Result<Bytes> {
    return db.value<Bytes>("SELECT payload FROM shared_progress").value();
  }));
  EXPECT_EQ(carried.find("memory"), Bytes::npos);
  const auto message = parsed<pb::SharedProgress>(carried).value();
  EXPECT_FALSE(sync::Identity(ben.replica().recovery_code())
                   .key()
                   .unbox(sync::BoxPublicKey::from(message.box_from()).value(), message.box()));

  must(ben.replica().append(group.id, kind::shared_progress, carried));
  EXPECT_TRUE(seen_by_carer().at(1).games.empty());
  must(ben.replica().append(group.id, kind::shared_progress, "no message"));
  EXPECT_EQ(seen_by_carer().size(), 1);
}

TEST_F(SharedProgress, TwoDevicesOfOnePlayerSettleOnTheWholeHistory) {
  must(Sharing(ana).switch_to(group.id, true));
  Device tablet = twin_of(ana);
  score(ana, "memory", 40);
  for (int game = 0; game < 62; ++game) must(Scores(tablet).record({.game = "memory", .points = game}));
  meet(ana, tablet);
  meet(ana, tablet);
  EXPECT_FALSE(must(follow_up(ana)) || must(follow_up(tablet)));
  const GameProgress shown = seen_by_carer().at(0).games.at(0);
  EXPECT_EQ(shown.played, 63);
  EXPECT_EQ(shown.points.size(), most_shared_scores);
}

}  // namespace
}  // namespace mythtrail::device
