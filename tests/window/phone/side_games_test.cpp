// The list of games, Space Math, Attention, leaderboards and shared progress.
#include "game/device/scores/scores.h"
#include "game/device/studies/studies.h"
#include "game/side/attention/report.h"
#include "tests/e2e/support/cli.h"
#include "tests/support/results.h"
#include "tests/window/phone/phone.h"

namespace mythtrail::test {
namespace {

const std::string to_side_games = "freeze\ntap camp\ntap to-games\n";
const std::string win_a_space_level = "until level-won tap alien digit-1 digit-2 digit-3 portal\n";

// A teacher and two pupils, with long names.
struct GamesClass {
  GamesClass() {
    const std::string invite = teacher({"group", "create", name})["invite"];
    teacher({"bundle", "export", teacher.files / "bundle"});
    for (const Cli* member : {&pupil, &classmate}) {
      (*member)({"group", "join", invite, "--bundle", teacher.files / "bundle"});
      carry(*member, teacher);
    }
  }

  static void carry(const Cli& from, const Cli& to) {
    from({"bundle", "export", from.files / "bundle"});
    to({"bundle", "import", from.files / "bundle"});
  }

  std::string name = "Class 4b of the Riverside Primary School";
  Cli teacher{"Mrs Featherstonehaugh"};
  Cli pupil{"Maximiliane Oberhuber"};
  Cli classmate{"Ben"};
};

void record_side_games(const Cli& player) {
  device::Device device = must(device::Device::open(player.home() / "replica.db"));
  device::Scores scores(device);
  for (int game = 1; game <= 12; ++game) {
    const attention::Report report{.right = 15 + game,
                                   .wrong = game % 4,
                                   .missed = 2,
                                   .crowns = 4,
                                   .crowns_found = 3,
                                   .mean_response = attention::Millis{1500 - 40 * game}};
    must(scores.record({"attention", report.points(), true, true, encode(report)}));
    must(scores.record({"space-math", 90 * game + game % 3 * 200, true, true}));
  }
}

// Which cell a tap means depends on the size of the cells.
TEST_P(OnPhone, SpaceMathIsWonAndLost) {
  EXPECT_TRUE(plays(Cli("Mia").home(), to_side_games + R"(
    fits
    tap play-space-math
    fits
    tap to-leaderboard
    fits
    tap back
    tap launch
    fits
    tap pause
    fits
    tap resume
    until portal tap alien digit-1
    fits
  )" + win_a_space_level + R"(
    fits
    tap next-level
    pass-until level-lost
    fits
    tap leave-game
    fits)"));
}

TEST_P(OnPhone, TheSurveyOfSpaceMathIsAnswered) {
  const GamesClass group;
  group.teacher({"space-math", "study", group.name});
  GamesClass::carry(group.teacher, group.pupil);
  {
    device::Device device = must(device::Device::open(group.pupil.home() / "replica.db"));
    device::Studies studies(device);
    for (int level = 0; level < space_math::levels_before_survey; ++level)
      must(studies.record(must(studies.enrolment()).value(), {}));
  }
  EXPECT_TRUE(plays(group.pupil.home(), to_side_games + R"(
    tap play-space-math
    fits
    tap to-survey
    tap smiley-4
    fits
    tap play-again-3
    tap onward
    tap curiosity-1-1
    fits
    tap curiosity-2-2
    tap curiosity-3-4
    tap curiosity-4-5
    tap onward
    tap curiosity-5-3
    tap curiosity-6-3
    tap curiosity-7-2
    fits
    tap onward
    tap intuitive-or-confusing-2
    fits
    tap onward
    tap school-stage-2
    fits
    tap onward
    wait launch
    absent to-survey)"));
}

TEST_P(OnPhone, AttentionIsPlayedAndItsReportsAreRead) {
  const Cli mia("Mia");
  record_side_games(mia);
  const bool has_tabs = size() != "844x390";
  EXPECT_TRUE(plays(mia.home(), fmt::format(R"({}
    tap play-attention
    tap slower
    fits
    tap to-progress
    fits
    {}
    tap attention-done
    tap start-attention
    pass-until crown
    pass 1
    fits
    tap answer-left
    fits
    tap pause
    tap leave-game
    wait attention)",
                                            to_side_games, has_tabs ? "tap tab-charts\nfits" : "")));
}

TEST_P(OnPhone, ScoresAreRankedAndShared) {
  const GamesClass group;
  record_side_games(group.pupil);
  const bool has_tabs = size() != "844x390";
  const std::string to_sharing = has_tabs ? "tap to-sharing\nfits\ntap tab-sharing" : "tap to-sharing";
  ASSERT_TRUE(plays(group.pupil.home(), to_side_games + to_sharing + R"(
    fits
    tap share-1
    fits
    tap yes
    tap back
    tap play-space-math
    fits)"));
  GamesClass::carry(group.pupil, group.teacher);
  group.teacher({"group", "create", "Staff"});
  EXPECT_TRUE(plays(group.teacher.home(), to_side_games + to_sharing + R"(
    fits
    tap members-1
    fits
    tap member-1
    wait game-attention
    fits
    tap back
    tap back
    tap play-space-math
    tap to-leaderboard
    expect Maximiliane
    fits
    tap next-group
    fits)"));
}

}  // namespace
}  // namespace mythtrail::test
