// Pupils who delete the group, and tablets that were imaged from one home.
#include "tests/classroom/classroom.h"

namespace mythtrail::test {
namespace {

using Deleting = Classroom;

TEST_F(Deleting, WarnsBothPupilsUntilALeaderHasTheRun) {
  join(ana);
  join(ben);
  finish(ana);
  sync(ana, ben);
  ASSERT_EQ(ana.group().at("unsent"), 0);
  EXPECT_TRUE(
      ana.refuses({"group", "delete", "4b"}, "not known to have reached a leader's device or a relay"));
  ana({"group", "delete", "4b", "--force"});
  EXPECT_TRUE(ben.refuses({"group", "delete", "4b"}, "by: Ana"));

  sync(ben, teacher);
  ben({"group", "delete", "4b"});
  EXPECT_THAT(finished(teacher), ElementsAre("Ana"));
}

TEST_F(Deleting, EndsBeingReadyByEveryRouteUntilThePupilIsBack) {
  for (const Cli* pupil : {&ana, &ben, &cem}) join(*pupil);
  sync(ben, teacher);
  ASSERT_EQ(teacher({"group", "roster", "4b"}).at("ready"), 3);
  for (const Cli* pupil : {&ana, &cem}) (*pupil)({"group", "delete", "4b"});
  sync(ana, ben);
  sync(ben, teacher);
  carry(cem, teacher);
  const Json roster = teacher({"group", "roster", "4b"});
  EXPECT_EQ(roster.at("ready"), 1);
  EXPECT_EQ(roster.at("members").at(0).at("deleted_the_group"), true);

  join(ana);
  EXPECT_EQ(teacher({"group", "roster", "4b"}).at("ready"), 2);
  EXPECT_EQ(teacher({"group", "roster", "4b"}).at("members").at(0).at("deleted_the_group"), false);
}

TEST_F(Deleting, ToEraseWrongAnswersShowsInTheResults) {
  for (const Cli* pupil : {&ana, &ben, &cem}) join(*pupil);
  // Ana hides a whole attempt, and Ben the rest of one. Cem has handed everything in.
  play(ana, to_the_nave, a_mistake);
  play(ben, to_the_nave);
  sync(ben, teacher);
  play(ben, a_mistake);
  play(cem, to_the_nave, a_mistake);
  sync(cem, teacher);
  for (const Cli* pupil : {&ana, &ben, &cem}) {
    (*pupil)({"group", "delete", "4b", "--force"});
    join(*pupil);
    finish(*pupil);
    sync(*pupil, teacher);
  }
  const Json runs = results(teacher).at("runs");
  ASSERT_THAT(values_of(runs), ElementsAre("Ana", "Ben", "Cem"));
  EXPECT_EQ(runs[0].at("deleted_attempt"), true);
  EXPECT_EQ(runs[1].at("deleted_attempt"), true);
  EXPECT_EQ(runs[2].at("deleted_attempt"), false);
  EXPECT_EQ(runs[2].at("wrong_answers"), 1);
  EXPECT_THAT(table(teacher, "ranking"), HasSubstr("an earlier attempt was deleted"));
  for (const Cli* pupil : {&ana, &ben, &cem}) EXPECT_EQ((*pupil)({"status"}).at("copy"), false);
}

class ImagedTablets : public Classroom, public ::testing::WithParamInterface<bool> {};
INSTANTIATE_TEST_SUITE_P(AfterJoining, ImagedTablets, ::testing::Bool());

TEST_P(ImagedTablets, AreFlaggedInTheResultsAndEachIsTold) {
  if (GetParam()) join(ana);
  const Cli second;
  const Cli third;
  for (const Cli* tablet : {&second, &third})
    std::filesystem::copy(ana.home(), tablet->home(), std::filesystem::copy_options::recursive);
  const std::vector<const Cli*> tablets = {&ana, &second, &third};
  for (const Cli* tablet : GetParam() ? std::vector<const Cli*>() : tablets) join(*tablet);
  for (const Cli* tablet : tablets) finish(*tablet);
  join(ben);
  finish(ben);
  for (const Cli* tablet : std::vector<const Cli*>{&ana, &second, &third, &ben, &ana}) sync(*tablet, teacher);

  const Json runs = results(teacher).at("runs");
  EXPECT_EQ(runs.at(0).at("several_devices"), true);
  EXPECT_EQ(runs.at(1).at("several_devices"), false);
  EXPECT_THAT(teacher.run({"results", "4b"}).out, HasSubstr("played on several devices"));
  for (const Cli* tablet : tablets)
    EXPECT_THAT(tablet->run({"status"}).err, HasSubstr("Become a new player"));
  EXPECT_EQ(ben({"status"}).at("copy"), false);
  ana({"same-player"});
  EXPECT_EQ(ana({"status"}).at("copy"), false);
}

}  // namespace
}  // namespace mythtrail::test
