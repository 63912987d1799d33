#include "tests/window/classroom/school_day.h"

namespace mythtrail::test {
namespace {

TEST_F(SchoolDay, RemoveAndCloseSayWhatTheyPutAtRisk) {
  join(foxes);
  play(foxes, wrong_once);
  sync(foxes);
  EXPECT_TRUE(plays(teacher, to_the_group + R"(
    tap remove-2
    expect Foxes leaves the ranking
    expect The invite code changes.
    tap no
    tap close-group
    expect No finished run has come from: Foxes.
    tap no
    expect 2 members
    wait show-invite
  )"));
}

TEST_F(SchoolDay, DeletingWarnsOfAClassmatesWorkThatOnlyThisDeviceCarries) {
  join(foxes);
  join(owls);
  play(foxes, to_the_end);
  foxes({"sync", Serving(owls).address});
  EXPECT_TRUE(plays(owls, to_the_group + R"(
    tap delete-group
    tap yes
    expect Work could be lost
    expect by: Foxes.
    tap no
    wait group
  )"));
  sync(owls);
  EXPECT_TRUE(plays(owls, to_the_group + "tap delete-group\ntap yes\nexpect Better together!"));
}

TEST_F(SchoolDay, ADeletedGroupShowsInTheRosterAndADeletedAttemptInTheResults) {
  join(foxes);
  play(foxes, wrong_once);
  ASSERT_TRUE(plays(foxes, to_the_group + "tap delete-group\ntap yes\ntap yes\nexpect Better together!"));
  sync(foxes);
  EXPECT_TRUE(plays(teacher, to_the_roster + "expect deleted the group\nexpect 0 of 1 ready"));

  join(foxes);
  play(foxes, to_the_end);
  sync(foxes);
  std::string script = to_the_results + "tap quest-1\n";
  for (const std::string_view page : {"tab-teams", "tab-grid", "tab-ranking", "team-1"})
    script += fmt::format("tap {}\nexpect an earlier attempt was deleted\n", page);
  EXPECT_TRUE(plays(teacher, script));
}

// Two tablets were imaged from the home of the Foxes, and both have played.
class ImagedTablets : public SchoolDay {
 protected:
  ImagedTablets() {
    join(foxes);
    std::filesystem::copy(foxes.home(), image.home(), std::filesystem::copy_options::recursive);
    play(foxes, wrong_once);
    play(image, to_the_end);
    for (const Cli* tablet : {&foxes, &image, &foxes}) sync(*tablet);
  }

  const Cli image;
};

TEST_F(ImagedTablets, OneBecomesANewPlayerAndTheTeacherSeesTheMixedRuns) {
  EXPECT_TRUE(plays(image, R"(
    expect have been playing as the same player
    fits
    tap become-new-player
    type Hares
    tap begin
    tap written-down
    tap skip
    expect Hares
    tap sync
    expect Better together!
  )"));
  EXPECT_TRUE(plays(teacher, to_the_results + "tap quest-1\nexpect played on several devices"));
}

TEST_F(ImagedTablets, TheOfferComesBackUntilThePlayerStaysTheSame) {
  const std::string is_left_alone = "wait map\npass 1\nabsent copy\n";
  EXPECT_TRUE(plays(foxes, "tap later\n" + is_left_alone));
  EXPECT_TRUE(plays(foxes, "tap stay-same-player\n" + is_left_alone));
  EXPECT_TRUE(plays(foxes, is_left_alone));
}

}  // namespace
}  // namespace mythtrail::test
