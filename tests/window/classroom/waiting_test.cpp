#include "tests/window/classroom/school_day.h"

namespace mythtrail::test {
namespace {

// The Foxes joined unseen and finished. The Owls finished too, and were removed before they handed in.
class WaitingWork : public SchoolDay {
 protected:
  WaitingWork() {
    join(owls);
    join_by_bundle(foxes);
    play(foxes, to_the_end);
    play(owls, to_the_end);
    teacher({"group", "remove", "4b", "Owls"});
  }

  void collect() const {
    for (const Cli* team : {&foxes, &owls}) teacher({"bundle", "import", bundle_of(*team)});
  }

  [[nodiscard]] std::size_t counted_runs() const { return teacher({"results", "4b"}).at("runs").size(); }
};

TEST_F(WaitingWork, TheReportOfAnImportNamesItAndOneTapAdmits) {
  EXPECT_TRUE(plays(teacher, fmt::format(R"(
    tap sync
    tap load-bundle
    type {}
    tap yes
    wait sync-report
    expect Foxes
    expect Waiting: 1 finished run
    fits
    tap admit-1
    expect Synced
    absent admit-1
    tap ok
    expect 2 members
  )",
                                         bundle_of(foxes))));
  EXPECT_EQ(counted_runs(), 1);
}

TEST_F(WaitingWork, ShowsInTheRosterAndTheResultsAndCountsInAClosedGroup) {
  collect();
  EXPECT_TRUE(plays(teacher, to_the_roster + R"(
    expect Foxes
    expect Removed. Waiting: 1 finished run
    tap back
    tap to-results
    tap close-group
    expect counts once its owner admits it: Foxes (1 finished run
    tap yes
    expect The group is closed.
    expect Count their work
    tap admit-2
    tap quest-1
    expect removed from the group
    tap admit-1
    expect 2 of 2 finished
    tap tab-ranking
    expect 1. Foxes
    absent Owls
  )"));
  EXPECT_EQ(counted_runs(), 2);
}

TEST_F(WaitingWork, RejectingAsksFirst) {
  collect();
  EXPECT_TRUE(plays(teacher, R"(
    tap sync
    expect The work of 2 players is waiting.
    tap group-1
    tap reject-1
    expect The work of Foxes (1 finished run
    tap no
    expect 2 waiting
    tap reject-1
    tap yes
    expect 1 waiting
    absent Foxes
  )"));
  EXPECT_EQ(counted_runs(), 0);
}

TEST_F(WaitingWork, AnotherLeaderSeesItAndCannotDecide) {
  const Cli colleague("Colleague");
  colleague({"group", "join", teacher({"group", "invite", "4b"}).at("invite"), "--peer", served.address});
  teacher({"group", "lead", "4b", "Colleague"});
  collect();
  sync(colleague);
  EXPECT_TRUE(plays(colleague, to_the_group + R"(
    expect Foxes
    expect The owner decides.
    absent admit-1
    absent reject-1
  )"));
}

TEST_F(SchoolDay, APupilWhoIsWaitingIsToldSoAndPlaysOn) {
  join(owls);
  join_by_bundle(foxes);
  teacher({"group", "remove", "4b", "Owls"});
  teacher({"bundle", "export", foxes.files / "later.bundle"});
  foxes({"bundle", "import", foxes.files / "later.bundle"});
  play(foxes, wrong_once);
  ASSERT_TRUE(plays(foxes, R"(
    tap sync
    expect Waiting to be let in. You can play on.
    tap group-1
    expect You are waiting for the owner to let you in.
    tap back
    tap back
    tap open
    tap onward
    wait answer-1
    type Danube
    key enter
    wait onward
  )"));
  teacher({"bundle", "import", bundle_of(foxes)});
  EXPECT_TRUE(plays(teacher, to_the_results + "tap admit-1\ntap quest-1\nexpect Under way, 2 stations"));
}

}  // namespace
}  // namespace mythtrail::test
