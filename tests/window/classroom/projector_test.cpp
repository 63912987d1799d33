#include "tests/window/classroom/school_day.h"

namespace mythtrail::test {
namespace {

TEST_F(SchoolDay, ANicknameReachesTheProjectorOnlyThroughAReview) {
  const Cli rude("Stinker");
  join(foxes);
  join(rude);
  ASSERT_TRUE(plays(teacher, to_the_roster + R"(
    expect 2 of 2 ready
    absent Stinker
    tap to-projector
    expect 2 new names
    expect New team
    absent Stinker
    absent Foxes
    tap review-names
    expect Can the class see this screen?
    absent Stinker
    tap yes
    expect Stinker
    tap back
    expect 2 new names
    tap review-names
    tap yes
    tap rename-2
    type Hares
    key enter
    tap approve-names
    wait projector
    expect Foxes
    expect Hares
    absent Stinker
    absent review-names
  )"));

  foxes({"name", "Bogey"});
  sync(foxes);
  EXPECT_TRUE(
      plays(teacher, to_the_roster + "tap to-projector\nexpect 1 new name\nexpect Hares\nabsent Bogey"));
}

TEST_F(SchoolDay, ANameThatArrivesDuringTheReviewIsNotApprovedWithIt) {
  join(foxes);
  const auto wall = display.start(teacher.home(), to_the_roster + R"(
    tap to-projector
    tap review-names
    tap yes
    expect Foxes
    say reviewing
    expect Hares
    tap approve-names
    expect Foxes
    expect 1 new name
    absent Owls
    quit
  )");
  // The review shows waiting work as it comes, which tells the script that the Owls have arrived before.
  const Cli hares("Hares");
  const Cli leaver("Leaver");
  wall->await("reviewing");
  join(owls);
  join(leaver);
  join_by_bundle(hares);
  teacher({"group", "remove", "4b", "Leaver"});
  teacher({"bundle", "import", bundle_of(hares)});
  const Finished finished = wall->wait();
  EXPECT_EQ(finished.status, 0) << finished.err;
}

TEST_F(SchoolDay, TheProjectorOnlyCountsWhoIsWaitingAndSoDoesTheScreenBehindIt) {
  join(owls);
  join_by_bundle(foxes);
  teacher({"group", "remove", "4b", "Owls"});
  teacher({"bundle", "import", bundle_of(foxes)});
  EXPECT_TRUE(plays(teacher, to_the_roster + R"(
    expect Foxes
    tap to-projector
    expect 1 waiting
    absent Foxes
    tap back
    wait hand-out
    expect 1 waiting
    absent Foxes
    tap review-names
    tap yes
    tap admit-1
    tap back
    expect 1 new name
  )"));
}

}  // namespace
}  // namespace mythtrail::test
