#include <gmock/gmock.h>

#include <sstream>

#include "sync/store/database.h"
#include "tests/sim/world/disk.h"
#include "tests/sim/world/simulation.h"
#include "tests/support/process.h"

namespace mythtrail::sim {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(Simulator, AQuickBatchMeetsEveryKindOfTroubleAndConverges) {
  Tally total;
  for (std::uint64_t seed = 1; seed <= 120; ++seed) {
    const Outcome outcome = simulate(seed);
    EXPECT_EQ(outcome.failure, std::nullopt) << "See mythtrail-sim --seed " << seed;
    for (const auto& [what, times] : outcome.tally) total[what] += times;
  }
  for (const std::string_view what : {"acknowledged changes",
                                      "attempts to read after a removal",
                                      "blobs",
                                      "bundles taken in",
                                      "calls that met a full disk",
                                      "cloned disks",
                                      "closings",
                                      "crashes in the middle of a write",
                                      "cut connections",
                                      "deletions",
                                      "forks",
                                      "joins",
                                      "lies",
                                      "merges of concurrent epochs",
                                      "packets lost, duplicated, altered or overtaken",
                                      "partitions",
                                      "recoveries from the code",
                                      "removals",
                                      "restored backups",
                                      "admissions of players",
                                      "admissions of removed members' work",
                                      "appointments",
                                      "attempts to read a confidence after a dismissal",
                                      "attempts to read a confidence as a pupil",
                                      "changes that ended up waiting",
                                      "changes written while waiting to be let in",
                                      "confidential changes",
                                      "copies of withdrawn blobs dropped",
                                      "departures",
                                      "dismissals",
                                      "merges of concurrent leaders' keys",
                                      "rejections",
                                      "unsynced writes dropped",
                                      "withdrawals"}) {
    EXPECT_GT(total[what], 0U) << what;
  }
}

TEST(Simulator, APowerCutLosesACommitExactlyIfItWasNotSynced) {
  for (const bool is_synced : {true, false}) {
    Rng rng(1);
    int survivals = 0;
    constexpr int cuts = 20;
    for (int cut = 0; cut < cuts; ++cut) {
      Disk disk;
      {
        sync::Database db(disk.replica());
        db.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE notes (text)");
        if (!is_synced) db.script("PRAGMA synchronous = OFF");
        db.run("INSERT INTO notes VALUES ('acknowledged')");
        disk.stop_after(0);
      }
      disk.lose_unsynced(rng);
      disk.repair();
      survivals += sync::Database(disk.replica()).value<int>("SELECT count(*) FROM notes").value();
    }
    EXPECT_EQ(survivals == cuts, is_synced) << survivals;
  }
}

TEST(Simulator, ASeedRepeatsEveryPacketWhateverRanBefore) {
  std::vector<sync::Hash> first;
  for (const std::uint64_t seed : {1, 2, 3, 4}) first.push_back(simulate(seed).fingerprint);
  for (const std::uint64_t seed : {4, 3, 2, 1})
    EXPECT_EQ(simulate(seed).fingerprint, first[seed - 1]) << seed;
  EXPECT_NE(first[0], first[1]);
}

TEST(Simulator, AnotherProcessTellsTheSameStory) {
  simulate(6);
  std::ostringstream story;
  simulate(7, &story);
  EXPECT_THAT(story.str(), HasSubstr("ana founds G1\n"));
  EXPECT_THAT(story.str(), EndsWith("all have converged\n"));
  EXPECT_EQ(test::run({test::program("mythtrail-sim"), "--seed", "7"}).out, story.str());
}

TEST(Simulator, TheProgramRunsARangeAndRefusesABadOne) {
  const std::string program = test::program("mythtrail-sim");
  const test::Finished two = test::run({program, "--seeds", "8", "9"});
  EXPECT_EQ(two.status, 0);
  EXPECT_THAT(two.out, HasSubstr("0 of 2 seeds failed"));
  for (const char* last : {"7", "-1", "9x", ""}) {
    const test::Finished refused = test::run({program, "--seeds", "8", last});
    EXPECT_EQ(refused.status, 2) << last;
    EXPECT_THAT(refused.err, HasSubstr("Usage"));
  }
}

}  // namespace
}  // namespace mythtrail::sim
