// A home on a small tmpfs, which only this process and its children see.
#include <gmock/gmock.h>

#include <csignal>

#include "base/result.h"
#include "base/rng.h"
#include "tests/torture/mounts.h"
#include "tests/torture/torture.h"

namespace mythtrail::test {
namespace {

class AFullDisk : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!enter_mount_namespace()) GTEST_SKIP() << "A mount namespace cannot be made here.";
    disk.emplace(ana.home(), 32);
    ana({"init", "--name", "Ana"});
    const std::string invite = ben({"group", "create", "4b"}).at("invite");
    ana({"group", "join", invite, "--peer", Serving(ben).address});
  }

  // Returns whether it was done.
  static bool is_done_or_names_the_disk(const Finished& finished) {
    if (finished.status == 0) return true;
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, ::testing::ContainsRegex("disk (here )?is full"));
    return false;
  }

  Cli ana;
  Cli ben{"Ben"};
  std::optional<SmallDisk> disk;
};

TEST_F(AFullDisk, LosesNothingWhereverItStrikes) {
  Rng rng(1);
  const Serving bens(ben);
  Batches acknowledged;
  int refusals = 0;
  const int steps = sized(9, 150);
  for (int batch = 1; batch <= steps && !HasFailure(); ++batch) {
    const int messages = rng.between(1, 600);
    const bool writes = batch % 3 == 0;
    const Words say = say_batch(writes ? ana : ben, batch, messages);
    if (!writes) ben(say);
    std::filesystem::remove(ana.home() / "replica.db-play");  // As if it were used up.
    disk->leave_free(std::uintmax_t{4096} * rng.below(batch <= 3 ? 1 : 120));
    const bool done = is_done_or_names_the_disk(writes           ? ana.run(say)
                                                : batch % 3 == 1 ? ana.run({"sync", bens.address})
                                                                 : ben.run({"sync", Serving(ana).address}));
    if (done) acknowledged[batch] = messages;
    refusals += done ? 0 : 1;

    const Batches held = verified_batches(ana);
    EXPECT_TRUE(includes(held, acknowledged));
    EXPECT_TRUE(done || !writes || !held.contains(batch)) << "a refused write took effect";
    disk->make_room();
    ana({"sync", bens.address});
    acknowledged = verified_batches(ben);
  }
  EXPECT_EQ(verified_batches(ana), acknowledged);
  EXPECT_GT(refusals, 0);
  fmt::print("The disk refused {} of {} commands.\n", refusals, steps);
}

TEST_F(AFullDisk, StillLetsAPlayerReadAndHandOverTheirWork) {
  ana(say_batch(ana, 1, 100));
  disk->leave_free(0);
  EXPECT_EQ(ana.chat().size(), 100);
  ana({"sync", Serving(ben).address});
  EXPECT_EQ(verified_batches(ben), (Batches{{1, 100}}));
}

TEST_F(AFullDisk, LetsAGroupBeDeletedWithoutATrace) {
  ben(say_batch(ben, 77, 10'000));
  ana({"sync", Serving(ben).address});
  ana({"group", "create", "5a"});
  ana({"chat", "say", "5a", "Still here"});
  // A message's text is only ever stored sealed, but its row has its id.
  const Json messages = ana({"chat", "log", "4b"}).at("messages");
  std::vector<Bytes> traces;
  for (std::size_t at = 0; at < messages.size(); at += 500)
    traces.push_back(*from_hex(messages.at(at).at("id").get<std::string>()));
  const auto is_on_disk = [&](const Bytes& trace) { return disk->holds(trace); };
  ASSERT_EQ(std::ranges::count_if(traces, is_on_disk), 20);

  disk->leave_free(0);
  ana({"group", "delete", "4b", "--force"});
  EXPECT_EQ(std::ranges::count_if(traces, is_on_disk), 0);
  EXPECT_THAT(ana.chat(), ::testing::ElementsAre("Ana: Still here"));
  EXPECT_EQ(ana({"verify"}).at("ok"), true);
}

TEST_F(AFullDisk, OpensAfterAnotherProgramHasRemovedTheSideFiles) {
  ana(say_batch(ana, 1, 3));
  ASSERT_EQ(look_up(ana, "SELECT count(*) FROM chat"), 3);
  ASSERT_FALSE(std::filesystem::exists(ana.home() / "replica.db-shm"));
  disk->leave_free(0);
  EXPECT_EQ(ana.chat().size(), 3);
}

}  // namespace
}  // namespace mythtrail::test
