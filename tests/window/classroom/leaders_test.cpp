#include "tests/window/classroom/school_day.h"

namespace mythtrail::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST_F(SchoolDay, TheOwnerAppointsAndDismissesAndALeaderGetsNoneOfTheOwnersButtons) {
  const Cli colleague("Colleague");
  for (const Cli* player : {&colleague, &foxes, &owls}) join(*player);
  ASSERT_TRUE(plays(teacher, to_the_group + R"(
    absent Leader: Colleague
    tap member-2
    tap appoint
    tap yes
    tap ok
    expect Leader: Colleague
  )"));
  sync(colleague);
  EXPECT_TRUE(plays(colleague, to_the_group + fmt::format(R"(
    wait chat-switch
    absent close-group
    absent remove-3
    tap member-3
    wait rename
    absent appoint
    absent remove
    tap ok
    tap show-invite
    expect {0}
    tap ok
    tap back
    tap back
    {1}
    tap to-projector
    expect {0}
    tap back
    tap back
    tap to-study
    tap start-study
    expect The study is running.
    tap back
    tap to-results
    wait save-xlsx
    absent close-group
  )",
                                                          invite, to_the_roster)));

  ASSERT_TRUE(plays(teacher, to_the_group + "tap member-2\ntap dismiss\ntap yes\nwait appoint"));
  sync(colleague);
  EXPECT_TRUE(plays(colleague, to_the_group + R"(
    wait message
    absent show-invite
    absent chat-switch
    absent member-3
  )"));
}

TEST_F(SchoolDay, AnOldDraftDoesNotUndoAColleaguesFixUnasked) {
  const Cli colleague("Colleague");
  make_leader(colleague);
  const std::string to_the_drafts = "tap camp\ntap to-workshop\ntap to-editor\n";
  ASSERT_TRUE(plays(teacher, to_the_drafts + R"(
    tap copy-quest
    tap quest-river
    tap back
    tap copy-quest
    expect Comes with the game
    absent quest-river
  )"));
  colleague({"quest", "publish",
             colleague.files.write("fix.yaml", "description: Mended.\n" + std::string(river_quest)),
             "--group", "4b"});
  sync(colleague);
  EXPECT_TRUE(plays(teacher, to_the_drafts + R"(
    tap draft-1
    tap publish
    tap group-1
    expect Colleague published this quest last.
    tap no
    tap back
    tap copy-quest
    expect Published by Colleague
  )"));
}

TEST_F(SchoolDay, AnImpostorGetsNoBadgeAndALeaderHidesTheMessageAndRenamesThem) {
  const Cli colleague("Colleague");
  const Cli impostor("★ Teacher");
  make_leader(colleague);
  join(impostor);
  impostor({"chat", "say", "4b", "We meet an hour later"});
  sync(impostor);
  teacher({"chat", "say", "4b", "We meet at noon"});
  join(foxes);
  EXPECT_TRUE(plays(foxes, to_the_group + R"(
    expect We meet an hour later
    expect Leader: Teacher
    absent Leader: ★
    absent hide-1
  )"));

  sync(colleague);
  ASSERT_TRUE(plays(colleague, to_the_group + R"(
    tap hide-1
    expect “We meet an hour later”
    tap yes
    tap member-4
    tap rename
    type Hares
    key enter
    tap ok
    expect Hares
    absent an hour later
  )"));
  sync(colleague);
  sync(foxes);
  EXPECT_THAT(foxes.chat(), ElementsAre(HasSubstr("We meet at noon")));
  EXPECT_TRUE(plays(foxes, to_the_group + "expect Hares\nabsent ★"));
}

TEST_F(SchoolDay, ARemovedTeamIsRenamedInTheResultsAndNotedPupilsStayOffTheProjector) {
  join(foxes);
  join(owls);
  play(owls, to_the_end);
  sync(owls);
  teacher({"group", "remove", "4b", "Owls"});
  EXPECT_TRUE(plays(teacher, to_the_results + R"(
    tap quest-1
    tap member-2
    expect Removed from the group
    absent appoint
    tap rename
    type Team 2
    key enter
    tap ok
    expect Team 2
    tap member-1
    tap note-pupils
    type Ana Berger, Ben Oz
    key enter
    tap ok
    expect Ana Berger, Ben Oz
    tap back
    tap back
    tap to-hand-out
    tap to-projector
    tap review-names
    tap yes
    tap approve-names
    expect Foxes
    absent Berger
  )"));
  EXPECT_EQ(teacher({"group", "note", "4b", "Foxes"}).at("pupils"), "Ana Berger, Ben Oz");
}

}  // namespace
}  // namespace mythtrail::test
