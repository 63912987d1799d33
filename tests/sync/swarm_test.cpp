// Devices that join at once fetch from one another, and lose little where that fails.
#include <gtest/gtest.h>

#include "sync/net/one_off_sync.h"
#include "tests/sync/support/slow_network.h"
#include "tests/sync/vocabulary.h"

namespace mythtrail::test {
namespace {

class JoiningClass : public ::testing::Test {
 protected:
  static constexpr std::chrono::milliseconds tick{25};
  static constexpr std::int64_t bytes_per_tick = 25'000;  // Each link carries a megabyte a second.
  static constexpr std::int64_t quest_bytes = 4'000'000;

  struct Pupil {
    explicit Pupil(MemorySubnet& subnet) : network(subnet, bytes_per_tick) {}

    Notebook notebook;
    SlowNetwork network;
    std::unique_ptr<OneOffSync> join;
    std::optional<Result<Progress>> outcome;
    bool is_frozen = false;
  };

  void publish(int count) {
    for (int number = 0; number < count; ++number) {
      Bytes content = noise(quest_bytes / count, number + 1);
      files.emplace(teacher.add_blob(group.id, content), std::move(content));
    }
  }

  void let_join(int count, bool nearby = false) {
    const std::string address = endpoint.address().text();
    for (; count > 0; --count) {
      Pupil& pupil = pupils.emplace_back(subnet);
      pupil.join = must(OneOffSync::start(pupil.notebook.replica, pupil.network,
                                          nearby ? std::nullopt : std::optional<std::string_view>(address),
                                          {.invite = group.invite}));
    }
  }

  // Whether anybody is still at it.
  bool step() {
    now += tick;
    network.uplink.tick();
    endpoint.work(now);
    bool goes_on = false;
    for (Pupil& pupil : pupils) {
      if (!pupil.join || pupil.is_frozen) continue;
      pupil.network.uplink.tick();
      pupil.outcome = pupil.join->work(now);
      if (pupil.outcome) pupil.join.reset();
      goes_on = true;
    }
    return goes_on;
  }

  void pass(std::chrono::milliseconds time) {
    for (const Instant end = now + time; now < end;) step();
  }

  // Expects that all who have stayed end with the quest. Returns the seconds since the first join.
  double finish() {
    while (step() && now < Instant() + std::chrono::minutes(1)) {
    }
    for (Pupil& pupil : pupils) {
      if (pupil.is_frozen) continue;
      EXPECT_TRUE(must(pupil.outcome.value()).is_complete());
      for (const auto& [id, content] : files)
        EXPECT_TRUE(must(pupil.notebook->read_blob(group.id, id)) == content);
    }
    return std::chrono::duration<double>(now - Instant()).count();
  }

  [[nodiscard]] double copies_from_teacher() const {
    return static_cast<double>(network.uplink.bytes_sent) / quest_bytes;
  }
  [[nodiscard]] double copies_from_all() const {
    double copies = copies_from_teacher();
    for (const Pupil& pupil : pupils)
      copies += static_cast<double>(pupil.network.uplink.bytes_sent) / quest_bytes;
    return copies;
  }

  MemorySubnet subnet;
  Notebook teacher;
  Group group = teacher.found();
  SlowNetwork network{subnet, bytes_per_tick};
  Endpoint endpoint = must(Endpoint::open(teacher.replica, network, {.nearby = true}));
  std::map<BlobId, Bytes> files;
  std::deque<Pupil> pupils;
  Instant now;
};

TEST_F(JoiningClass, PassesOneLargeFileOnAsItGrows) {
  publish(1);
  let_join(5);
  pass(std::chrono::seconds(3));
  const Transfer transfer = pupils.back().join->progress().transfer.value();
  EXPECT_NEAR(transfer.bytes, quest_bytes, 70'000);
  EXPECT_GT(transfer.bytes_done, 1'000'000U);
  EXPECT_NEAR(transfer.time_left.value().count(), 3, 2);

  EXPECT_LT(finish(), 6.5);
  EXPECT_LT(copies_from_teacher(), 1.3);
  EXPECT_LT(copies_from_all(), 5.05);
  EXPECT_EQ(must(*pupils.back().outcome).fetched.stored, quest_bytes);
}

TEST_F(JoiningClass, PassesManyFilesOnAfterFindingTheTeacherNearby) {
  publish(30);
  let_join(4, true);
  EXPECT_LT(finish(), 7.5);
  EXPECT_LT(copies_from_teacher(), 1.3);
  EXPECT_LT(copies_from_all(), 4.05);
}

TEST_F(JoiningClass, LosesNextToNothingWherePupilsCannotReachEachOther) {
  publish(3);
  let_join(3);
  for (Pupil& pupil : pupils) pupil.network.uplink.reaches_only = endpoint.address();
  EXPECT_LT(finish(), 3 * 4 + 1.0);
  EXPECT_LT(copies_from_all(), 3.03);
}

TEST_F(JoiningClass, ClosesTheGapWhenAHelperLeaves) {
  publish(1);
  let_join(4);
  pass(std::chrono::seconds(2));
  pupils[1].join.reset();
  pupils[1].is_frozen = true;
  EXPECT_LT(finish(), 7);
  EXPECT_LT(copies_from_teacher(), 1.5);
}

TEST_F(JoiningClass, GivesUpOnAHelperWhoFallsSilent) {
  publish(1);
  let_join(4);
  pass(std::chrono::seconds(2));
  pupils[1].is_frozen = true;
  EXPECT_LT(finish(), 14);
}

TEST_F(JoiningClass, GivesUpOnAHelperWhoTrickles) {
  publish(1);
  let_join(3);
  pupils[1].network.uplink.bytes_per_tick = bytes_per_tick / 20;
  EXPECT_LT(finish(), 14);
  EXPECT_LT(pupils[1].network.uplink.bytes_sent, quest_bytes / 5);
}

TEST_F(JoiningClass, IsNotHeldToThePaceOfTheFirstToCome) {
  publish(1);
  let_join(3);
  pupils[0].network.uplink.bytes_per_tick = bytes_per_tick / 20;
  EXPECT_LT(finish(), 14);
}

TEST_F(JoiningClass, KeepsToTheChainWhenTheTeachersLinkIsSlow) {
  publish(2);
  network.uplink.bytes_per_tick = bytes_per_tick / 4;
  let_join(5);
  EXPECT_LT(finish(), 30);
  EXPECT_LT(copies_from_teacher(), 2);
}

TEST_F(JoiningClass, ALatecomerKeepsItsHelperOnlyForAMoment) {
  publish(1);
  let_join(1);
  pass(std::chrono::milliseconds(3800));
  let_join(1);
  pass(std::chrono::milliseconds(3800));
  EXPECT_TRUE(pupils[0].outcome);
  EXPECT_GT(pupils[0].network.uplink.bytes_sent, quest_bytes / 2);
  EXPECT_LT(finish(), 9.5);
}

TEST_F(JoiningClass, DialsNothingOnThisMachineOnTheTeachersWord) {
  publish(1);
  network.uplink.takes_callers_for = HostAndPort{"127.0.0.1", 4000}.numeric();
  let_join(2);
  finish();
  EXPECT_EQ(pupils[1].network.uplink.dialled, std::vector{endpoint.address()});
}

TEST_F(JoiningClass, NobodyIsSentToACallerFromTheInternet) {
  publish(1);
  network.uplink.takes_callers_for = HostAndPort{"192.0.2.1", 4000}.numeric();
  let_join(2);
  finish();
  EXPECT_EQ(pupils[1].network.uplink.dialled, std::vector{endpoint.address()});
}

TEST_F(JoiningClass, NobodyIsSentToAHelperWhoLacksOneOfTheirGroups) {
  publish(1);
  let_join(2);
  const Group club = teacher.found("Club");
  must(join(pupils[1].notebook, teacher, club));
  teacher.add_blob(club.id, noise(100'000));
  finish();
  EXPECT_EQ(pupils[1].network.uplink.dialled, std::vector{endpoint.address()});
}

TEST_F(JoiningClass, AFileThatIsDamagedAtTheHelperComesFromTheTeacherAtOnce) {
  publish(4);
  let_join(1);
  pass(std::chrono::seconds(2));
  must(pupils[0].notebook->write([](Transaction& transaction) -> Result<> {
    transaction.db().run(
        "UPDATE sync_chunks SET sealed = zeroblob(length(sealed)) WHERE (blob, number) = (1, 1)");
    return {};
  }));
  let_join(1);
  pass(std::chrono::seconds(1));
  EXPECT_EQ(pupils[1].network.uplink.dialled.size(), 2U);
  EXPECT_NEAR(pupils[1].join->progress().transfer.value().bytes, quest_bytes, 70'000);
  EXPECT_LT(finish(), 12);
}

TEST_F(JoiningClass, TakesNoCallsWithLittleToFetch) {
  teacher.add_blob(group.id, noise(500'000));
  let_join(2);
  while (step()) EXPECT_FALSE(pupils[0].network.uplink.answers_calls);
  EXPECT_EQ(pupils[1].network.uplink.dialled.size(), 1U);
}

TEST_F(JoiningClass, AStrangerWhoCallsAJoinerGetsNothing) {
  publish(1);
  let_join(2);
  pass(std::chrono::seconds(2));
  Pupil& stranger = pupils.emplace_back(subnet);
  stranger.join = must(OneOffSync::start(stranger.notebook.replica, stranger.network,
                                         pupils[1].network.uplink.dialled.at(1).text(), {}));
  pass(std::chrono::seconds(1));
  const Progress progress = must(stranger.outcome.value());
  EXPECT_TRUE(progress.groups.empty());
  EXPECT_LT(progress.bytes_received, 1000U);
}

}  // namespace
}  // namespace mythtrail::test
