// How a log whose changes were written one by one is cut into runs.
#include "sync/store/run_output.h"

#include "tests/sync/class_of_three.h"

namespace mythtrail::test {
namespace {

class CuttingRuns : public ClassOfThree {
 protected:
  void write_singly(int count, std::size_t bytes = 10) {
    while (count-- > 0) ana.write(id, noise(bytes));
  }

  // The lengths of the runs that Ana has for Ben, who then takes them.
  std::vector<std::uint64_t> runs_for_ben() {
    const Log log = logs_of(ana->store(), ana->store().space(id)).at(0);
    const auto held = find_log(ben->store(), log.id.name());
    const auto had = held ? points_had(ben->store(), *held, false) : std::vector<Point>();
    std::vector<std::uint64_t> lengths;
    for (const Stretch& run : plan_runs(ana->store(), log, had).runs) lengths.push_back(run.length());
    must(meet(ben, ana));
    EXPECT_EQ(ben.notes(id), ana.notes(id));
    return lengths;
  }
};

TEST_F(CuttingRuns, StartsWhereTheReceiverStopsAndFillsEachRun) {
  write_singly(3);
  EXPECT_THAT(runs_for_ben(), ElementsAre(3));
  EXPECT_THAT(runs_for_ben(), IsEmpty());
  write_singly(250);
  ana.write_many(id, 10);
  write_singly(247);
  EXPECT_THAT(runs_for_ben(), ElementsAre(250, 256, 1));
}

TEST_F(CuttingRuns, KeepsToTheLimitOfBytesAndToOneKey) {
  write_singly(5, limits::run_bytes / 3);
  Notebook cem;
  must(join(cem, owner, group));
  must(owner->remove_member(id, cem->player()));
  must(meet(ana, owner));
  write_singly(2);
  EXPECT_THAT(runs_for_ben(), ElementsAre(2, 2, 1, 2));
}

}  // namespace
}  // namespace mythtrail::test
