#include <fmt/core.h>

#include <csignal>

#include "client/paint/canvas.h"
#include "tests/e2e/support/cli.h"
#include "tests/support/pictures/picture_files.h"
#include "tests/support/results.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

// The starter quest in four parts, each of which begins and ends on the map.
const std::string bat_and_first_question = R"(
  tap open
  expect Somebody has pinched the moon
  tap onward
  expect 46 m to the north-east
  tap walk
  tap open
  tap onward
  tap choice-1
  expect Not quite
  tap choice-2
  expect That's right!
  key escape
)";
const std::string second_question_and_lamp = R"(
  tap open
  tap onward
  expect Question 2 of 2
  type  CHEESE
  key enter
  tap onward
  tap station-ghost
  tap station-ghost
  tap onward
  tap eye
  expect Cold
  key right
  key right
  key right
  expect Hot!
  key right
  tap open
  expect You found it!
  tap onward
)";
const std::string into_the_fight = R"(
  tap walk
  tap open
  tap start-fight
  wait trick-seen
  fits
)";
const std::string after_the_fight = R"(
  tap onward
  tap walk
  tap open
  tap onward
  tap choice-2
  tap onward
  tap choice-2
  tap onward
  tap walk
  tap open
  tap onward
  wait reward
)";
const std::string start_moon_thief = "tap quest-moon-thief\ntap start-quest\n";
const std::string win_by_taps = "until fight-won tap pointer hint\ntap fight-done\n";

void kill_after(Display& display, const Cli& player, const std::string& script) {
  const auto game = display.start(player.home(), script + "\nsay got there\n");
  game->await("got there");
  EXPECT_EQ(game->stop(SIGKILL).status, 128 + SIGKILL);
}

TEST(Window, FromTheFirstStartThroughTheStarterQuestToTheReward) {
  const Cli mia;
  const std::string welcome_and_tutorial =
      "type Mia\ntap avatar-gryphon\ntap begin\ntap written-down\n" + win_by_taps;
  const std::string first_steps = "wait map\ntap pointer\nwait quest\ntap pointer\n";
  ASSERT_TRUE(Display(Display::Kind::x11)
                  .plays(mia.home(), welcome_and_tutorial + first_steps + bat_and_first_question +
                                         second_question_and_lamp + into_the_fight + win_by_taps +
                                         after_the_fight + R"(
    expect Quest complete!
    wait reward-card
    tap onward
    expect Adventure is waiting
  )"));
  const Json status = mia({"status"});
  EXPECT_EQ(status["name"], "Mia");
  // The tutorial, and the quest less one wrong answer and each fight that was lost.
  EXPECT_EQ(status["money"], 100 + 95 - 10 * (status["stats"]["fights_started"].get<int>() - 1));
  EXPECT_EQ(status["boosters"], 1);
  EXPECT_EQ(status["stats"]["fights_won"], 1);
  EXPECT_EQ(mia({"quest", "play", "moon-thief"})["reward"]["card"], "moon-muncher");
  EXPECT_EQ(mia({"verify"})["ok"], true);
}

TEST(Window, TheSameByKeysAloneInLargeTextAndHighContrast) {
  const Cli mia;
  const std::string welcome_and_tutorial =
      "keys-only\ntype Mia\ntap avatar-gryphon\ntap begin\ntap written-down\n" + win_by_taps;
  const std::string settings =
      "tap camp\ntap to-help\ntap large-text\ntap high-contrast\nfits\nkey escape\nkey escape\n";
  ASSERT_TRUE(Display().plays(mia.home(), welcome_and_tutorial + settings + start_moon_thief +
                                              bat_and_first_question + second_question_and_lamp +
                                              into_the_fight + win_by_taps + after_the_fight +
                                              "expect coins\nfits"));
  EXPECT_EQ(mia({"status"})["stats"]["finished_quests"], 1);
}

TEST(Window, AKilledGameGoesOnAtTheSamePlace) {
  Display display;
  const Cli mia("Mia");
  kill_after(display, mia, start_moon_thief + bat_and_first_question);
  kill_after(display, mia,
             "expect The sleepy tree\nexpect You are there!" + second_question_and_lamp +
                 "expect 63 m to the south-east");
  kill_after(display, mia, "expect 63 m to the south-east" + into_the_fight);
  ASSERT_TRUE(display.plays(mia.home(), R"(
    tap trick-seen
    tap back
    expect Grumble's cave
    tap open
    tap skip-fight
    expect fewer coins
    tap yes
  )" + after_the_fight + "expect 70 coins"));
  const Json stats = mia({"status"})["stats"];
  EXPECT_EQ(stats["fights_started"], 1);
  EXPECT_EQ(stats["finished_quests"], 1);
}

TEST(Window, ATeachersQuestWithPrintedCodesItsOwnPictureAndEveryKindOfQuestion) {
  const Cli teacher("Teacher");
  const paint::Image photo(300, 200);
  paint::Canvas(photo).fill(paint::Path::rectangle({0, 0, 300, 200}), paint::Color::rgb(0xFF00FF));
  save_picture(photo, teacher.files / "photo.png");
  const auto quest = teacher.files.write("museum.yaml", R"(
id: museum
title: <b>Museum</b> & more
check_in: [code]
stations:
  - {id: door, type: info, at: "47.07, 15.43", picture: photo.png, text: Come in.}
  - id: hall
    type: quiz
    after: door
    at: 47.0701, 15.43
    text: Look around.
    questions:
      - {ask: Pick the metals., choices: [Iron, Oak, Tin], answer: [Iron, Tin]}
      - {ask: Sort them., order: [Egg, Chick]}
      - {ask: ___ and ___, blanks: [[salt], [pepper]]}
)");
  teacher({"group", "create", "Class"});
  teacher({"quest", "publish", quest, "--group", "Class"});
  const Json codes = teacher({"quest", "codes", "museum"})["codes"];
  ASSERT_TRUE(
      Display().plays(teacher.home(),
                      fmt::format(R"(
    tap quests
    expect <b>Museum</b> & more
    tap quest-museum
    tap start-quest
    tap code
    type {}
    key enter
    expect Come in.
    shot {}
    tap onward
    tap code
    type X
    key enter
    expect is no code of this quest
    key backspace
    type {}
    key enter
    tap onward
    tap choice-3
    tap choice-1
    tap check
    tap onward
    tap choice-2
    tap choice-1
    tap check
    tap onward
    type salt
    key enter
    type pepper
    key enter
    key enter
    wait reward
  )",
                                  codes[0]["code"].get<std::string>(), (teacher.files / "shot.png").string(),
                                  codes[1]["code"].get<std::string>()),
                      "800x1280"));
  EXPECT_GT(std::ranges::count(load_picture(teacher.files / "shot.png").pixels(), 0xFFFF00FF), 80'000);
  EXPECT_EQ(teacher({"results", "Class"})["runs"][0]["wrong_answers"], 0);
}

}  // namespace
}  // namespace mythtrail::test
