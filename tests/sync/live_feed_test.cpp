// Single changes on live connections: the tree that they take, what they cost, and what counts as confirmed.
#include <gmock/gmock.h>

#include <deque>

#include "sync/protocol/pruning_rule.h"
#include "tests/sync/support/wire.h"

namespace mythtrail::test {
namespace {

using namespace std::chrono_literals;

class LiveRing : public ::testing::Test {
 protected:
  // The owner is the first. Each is connected to the next `reach`.
  void connect(std::size_t size, std::size_t reach = 1) {
    players.resize(size);
    group = players[0].found();
    for (std::size_t i = 1; i < size; ++i) must(join(players[i], players[0], group));
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t step = 1; step <= reach; ++step)
        links.push_back(&wires.connect(players[i], players[(i + step) % size]));
    }
    wires.run();
    for (std::size_t i = 0; i < size; ++i) say(i, "the first of a log");
    wires.wait(4s);
  }

  void say(std::size_t who, const std::string& text) {
    players[who].write(group.id, text);
    wires.run();
  }

  std::size_t holders_of(const std::string& text) {
    return std::ranges::count_if(
        players, [&](Notebook& player) { return std::ranges::count(player.notes(group.id), text) == 1; });
  }

  std::uint64_t total(std::uint64_t sync::Progress::*count) {
    std::uint64_t sum = 0;
    for (const Wires::Wire* link : links)
      sum += link->dialer.progress().*count + link->listener.progress().*count;
    return sum;
  }

  std::deque<Notebook> players;
  sync::Group group;
  Wires wires;
  std::vector<Wires::Wire*> links;
};

TEST_F(LiveRing, AChangeReachesEachDeviceOnceAndAtOnceForLittleMoreThanItsSignature) {
  connect(8, 2);
  const std::uint64_t sent_before = total(&sync::Progress::changes_sent);
  const std::uint64_t bytes_before = total(&sync::Progress::bytes_sent);
  for (std::size_t i = 0; i < 8; ++i) {
    const std::string text = fmt::format("{:.<100}", i);
    say(i, text);
    EXPECT_EQ(holders_of(text), 8U);
  }
  wires.wait(4s);
  EXPECT_EQ(total(&sync::Progress::changes_sent) - sent_before, 8U * 7);
  EXPECT_LT((total(&sync::Progress::bytes_sent) - bytes_before) / 8 / 7, 340U);
  for (const Wires::Wire* link : links) EXPECT_EQ(link->dialer.progress().phase, sync::Phase::up_to_date);
}

TEST_F(LiveRing, AHintMendsTheTreeWhereverItBreaks) {
  connect(6, 2);
  for (std::size_t cut = 0; cut < 3; ++cut) {
    links[cut]->cut();
    say(0, "across the gap");
    wires.wait(6s);
    for (Notebook& player : players) EXPECT_EQ(player.notes(group.id).size(), 6 + 2 * cut + 1);
    say(0, fmt::format("after gap {}", cut));
    EXPECT_EQ(holders_of(fmt::format("after gap {}", cut)), 6U);
  }
}

TEST_F(LiveRing, WorkThatWaitsToBeHintedAtIsNeitherSentNorSafe) {
  connect(3);
  // The owner's first change met itself between the other two, so that connection is the pruned one.
  links[0]->cut();
  wires.run();
  say(1, "held back");
  ASSERT_EQ(holders_of("held back"), 1U);
  // This is confirmed over the same connection meanwhile.
  players[1].add_blob(group.id, "a picture");
  wires.run();
  EXPECT_EQ(players[1].group(group.id).unsent, 1U);

  wires.wait(4s);
  EXPECT_EQ(holders_of("held back"), 3U);
  EXPECT_EQ(players[1].group(group.id).unsent, 0U);
  EXPECT_THAT(players[2].group(group.id).at_risk, ::testing::IsEmpty());
}

TEST_F(LiveRing, AShortPushOnAnUnknownBranchIsFetchedAndNotTakenForAForgery) {
  connect(3);
  const Scratch scratch;
  Notebook copy = players[1].clone_to(scratch / "copy.db");
  copy.write(group.id, "on the copy");
  wires.connect(copy, players[0]);
  players[1].write(group.id, "on the original");
  players[1].write(group.id, "and more");
  wires.run();
  copy.write(group.id, "more on the copy");
  wires.wait(6s);
  for (const char* text : {"on the copy", "on the original", "and more", "more on the copy"})
    EXPECT_EQ(holders_of(text), 3U) << text;
  for (const Wires::Wire* link : links) EXPECT_EQ(link->dialer.progress().phase, sync::Phase::up_to_date);
  wires = {};
}

TEST(LivePruning, OfChangesThatAreUnderWayTogetherOnlyTheLowestPrunes) {
  const sync::SpaceId group{{1}}, other_group{{2}};
  const sync::Hash low{{1}}, middle{{2}}, high{{3}};
  const sync::Instant start;
  sync::PruningRule rule;
  rule.note(group, high, start);
  rule.note(group, low, start + 100ms);
  rule.note(group, middle, start + 400ms);
  EXPECT_TRUE(rule.may_prune(group, low, start + 400ms));
  EXPECT_FALSE(rule.may_prune(group, middle, start + 400ms));
  EXPECT_TRUE(rule.may_prune(other_group, high, start + 400ms));
  EXPECT_TRUE(rule.may_prune(group, middle, start + 700ms));
  EXPECT_FALSE(rule.may_prune(group, high, start + 700ms));
  EXPECT_TRUE(rule.may_prune(group, high, start + 1s));
}

TEST(LiveRelay, ATurnWakesOnlyThoseWhomAChangeConcerns) {
  Notebook relay = Notebook::relay();
  std::deque<Notebook> players(6);
  const std::array groups{players[0].found(), players[3].found()};
  Wires wires;
  for (std::size_t i = 0; i < players.size(); ++i) {
    if (i % 3 > 0) must(join(players[i], players[i - i % 3], groups.at(i / 3)));
    wires.connect(players[i], relay, {.address = "relay", .live = true, .add_as_relay = true});
  }
  wires.wait(4s);
  sync::Node& node = wires.node(relay);
  EXPECT_THAT(node.awake(), ::testing::IsEmpty());

  for (const sync::SpaceId& space : {groups[0].id, players[1]->home()}) {
    players[1].write(space, "news");
    std::size_t most_awake = 0;
    while (wires.step()) most_awake = std::max(most_awake, node.awake().size());
    EXPECT_EQ(most_awake, 3U);
    EXPECT_EQ(runs_of(players[2], space).size(), 1U);
  }
  EXPECT_EQ(players[1].group(groups[0].id).unsent, 0U);
}

}  // namespace
}  // namespace mythtrail::test
