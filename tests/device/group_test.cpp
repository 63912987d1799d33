// What the members of a group see of each other.
#include "game/device/cards/statistics.h"
#include "game/device/groups/chat.h"
#include "game/device/kinds.h"
#include "game/device/session/sync_state.h"
#include "proto/game/collection.pb.h"
#include "proto/game/profile.pb.h"
#include "tests/device/devices.h"

namespace mythtrail::device {
namespace {

class Classmates : public Devices {
 protected:
  Classmates() { join(ben, ana, group); }

  std::string chat_on(Device& device, int count = 100) {
    std::string all;
    for (const Message& it : must(Chat(device).log(group.id, count)))
      all += it.from.name + ":" + it.text + " ";
    return all;
  }

  Link link_to_ben(sync::Phase phase) {
    return {"192.0.2.7:47474", {.phase = phase, .peer = ben.player(), .groups = {group.id}}};
  }

  Device ana = player("Ana");
  Device ben = player("Ben");
  Group group = must(Groups(ana).create("4b"));
};

TEST_F(Classmates, AReplyComesAfterWhatItAnswersAndAllSeeOneOrder) {
  must(Chat(ana).say(group.id, "1"));
  send(ana, ben);
  must(Chat(ben).say(group.id, "2"));
  send(ben, ana);
  must(Chat(ana).say(group.id, "3"));
  send(ana, ben);
  EXPECT_EQ(chat_on(ben), "Ana:1 Ben:2 Ana:3 ");
  EXPECT_EQ(chat_on(ben, 2), "Ben:2 Ana:3 ");

  for (Device* device : {&ana, &ben, &ben, &ana}) must(Chat(*device).say(group.id, "at once"));
  meet(ana, ben);
  EXPECT_EQ(chat_on(ana), chat_on(ben));
}

TEST_F(Classmates, AMembersNonsenseChangesNothingAndBlocksNothing) {
  const Statistics before = must(statistics(ana));
  pb::Reward fortune;
  fortune.set_money(1'000'000);
  pb::Profile escape;
  escape.set_name("\x1b[2J");
  for (const sync::Kind kind : {kind::profile, kind::chat, kind::reward, kind::deck, sync::Kind{999}}) {
    for (const Bytes& payload : {Bytes(), Bytes("\xFF\xFF\xFF"), fortune.SerializeAsString()}) {
      must(ben.replica().append(group.id, kind, payload));
    }
  }
  must(ben.replica().append(group.id, kind::profile, escape.SerializeAsString()));
  must(Chat(ben).say(group.id, "sorry"));
  meet(ben, ana);
  EXPECT_EQ(must(statistics(ana)), before);
  EXPECT_EQ(chat_on(ana), "Ben:sorry ");
}

TEST_F(Classmates, OnlyTheOwnerInvitesRemovesAndCloses) {
  const auto members = must(Groups(ben).members(group.id));
  ASSERT_EQ(members.size(), 2U);
  EXPECT_TRUE(members[0].owner && members[0].profile.name == "Ana" && members[1].me);
  EXPECT_TRUE(fails(Groups(ben).invite(group.id), ErrorCode::refused, "Only the owner"));
  EXPECT_TRUE(fails(Groups(ben).remove(group.id, ana.player()), ErrorCode::refused, "owner"));
  EXPECT_TRUE(fails(Groups(ben).close(group.id), ErrorCode::refused, "owner"));

  must(Groups(ana).close(group.id));
  send(ana, ben);
  EXPECT_TRUE(fails(Chat(ben).say(group.id, "Hello?"), ErrorCode::refused, "closed"));
  must(Profiles(ben).change({"Benjamin"}));
  EXPECT_EQ(must(Profiles(ben).of(group.id, ben.player())).name, "Ben");
}

TEST_F(Classmates, TheSyncStateNamesWhoIsThereAndWhatIsToCome) {
  EXPECT_EQ(must(describe_sync(ana, {})).mood, SyncMood::off);

  NetworkFacts facts{.nearby = true, .links = {link_to_ben(sync::Phase::syncing)}};
  facts.links[0].progress.changes_to_come = 12;
  EXPECT_EQ(must(describe_sync(ana, facts)).headline, "Syncing with Ben, 12 to come");

  facts.links = {link_to_ben(sync::Phase::up_to_date)};
  EXPECT_EQ(must(describe_sync(ana, facts)).headline, "Up to date with Ben");
}

TEST_F(Classmates, TheSyncStateNeverClaimsMoreThanIsTrue) {
  NetworkFacts facts{.nearby = true, .searched_long = true, .links = {link_to_ben(sync::Phase::up_to_date)}};
  facts.links[0].progress.problems = {{ErrorCode::limit, "The relay is full."}};
  const SyncState full = must(describe_sync(ana, facts));
  EXPECT_EQ(full.mood, SyncMood::trouble);
  EXPECT_EQ(full.advice, "The relay is full.");
  EXPECT_FALSE(full.peers.at(0).up_to_date);

  facts.links = {link_to_ben(sync::Phase::up_to_date)};
  facts.links[0].progress.groups.clear();
  const SyncState only_a_stranger = must(describe_sync(ana, facts));
  EXPECT_EQ(only_a_stranger.headline, "Nobody found nearby");
  EXPECT_NE(only_a_stranger.advice.find("Type the address"), std::string::npos);
}

}  // namespace
}  // namespace mythtrail::device
