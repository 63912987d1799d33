// Writing questions in the editor.
#include <gmock/gmock.h>

#include "tests/window/editor/drafts.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

using ::testing::ElementsAre;

TEST(Editor, WritesEveryKindOfQuestionAndChecksThemAsTheyAreTyped) {
  const Cli teacher("Teacher");
  const auto question = [](std::string_view kind, std::string_view ask, const Words& rows) {
    std::string steps = fmt::format("tap add-question\ntap question-kind\ntap ask-{}\ntype {}\n", kind, ask);
    if (!rows.empty()) steps += "tap row-1\n";
    for (const std::string& row : rows) steps += "type " + row + "\nkey enter\n";
    return steps;
  };
  ASSERT_TRUE(Display().plays(
      teacher.home(),
      two_stations + "tap kind\ntap kind-quiz\nexpect Add a question.\n" +
          question("one", "<b>Grain?", {"Oak", "Rye"}) +
          "expect Tick the right answer.\ntap right-2\ntap choice-2\nexpect That's right!\ntap back\n" +
          question("many", "Metals?", {"Iron", "Oak", "Tin"}) + "tap right-1\ntap right-3\ntap back\n" +
          question("typed", "How high?", {"4,5"}) + "tap tolerance\ntype 0,5\ntap back\n" +
          question("blanks", "By ___", {"wind | air"}) + "tap back\n" +
          question("order", "Sort", {"grain", "flour"}) + "tap earlier\ntap back\n" +
          "tap all-stations\ntap add-station\ntap kind\ntap kind-survey\n" + question("smileys", "Fun?", {}) +
          "tap back\n" + question("opinion", "Best?", {"Mill", "Rat"}) + "tap back\n" +
          question("text", "Why?", {}),
      "800x1280"));

  using enum quest::QuestionKind;
  const quest::Quest mill = draft_of(teacher, "mill");
  EXPECT_EQ(
      mill.stations.at(1).task,
      quest::Task(quest::Quiz{{{one_choice, "<b>Grain?", {"Oak", "Rye"}, {"Rye"}},
                               {many_choices, "Metals?", {"Iron", "Oak", "Tin"}, {"Iron", "Tin"}},
                               {.kind = typed, .ask = "How high?", .answers = {"4,5"}, .tolerance = 0.5},
                               {.kind = order, .ask = "Sort", .answers = {"grain", "flour"}},
                               {.kind = blanks, .ask = "By ___", .blanks = {{"wind", "air"}}}}}));
  EXPECT_EQ(mill.stations.at(2).task,
            quest::Task(quest::Survey{
                {{smileys, "Fun?"}, {opinion, "Best?", {"Mill", "Rat"}}, {free_text, "Why?"}}}));
}

TEST(Editor, SetsHowQuestionsAreMarkedAndTriesThemOut) {
  const Cli teacher("Teacher");
  ASSERT_TRUE(Display().plays(teacher.home(), two_stations + R"(
    tap kind
    tap kind-quiz
    tap add-question
    tap question-kind
    tap ask-typed
    type How high?
    tap row-1
    type 64
    tap estimate
    expect Say how far off
    tap tolerance
    type 20
    tap points
    key control-a
    type 8
    tap answer-1
    type 54
    tap check
    expect 4 of 8 points
    fits
    tap back
    tap add-question
    tap question-kind
    tap ask-match
    type Capitals
    tap row-1
    type Peru
    key enter
    type Lima
    key enter
    type Italy
    expect until it has both halves
    key enter
    type Rome
    tap tries-more
    tap tries-more
    tap shuffle
    tap pair-1
    tap choice-1
    tap pair-2
    tap choice-1
    tap check
    expect 1 try left
    fits
    tap back
    tap tab-quest
    tap feedback-later
    fits
    tap tab-stations
    tap station-2
    tap question-2
    expect takes only one try
    tap feedback-now
    tap back
    tap add-question
    expect You are not told now
    tap question-kind
    tap ask-open
    type Why here?
    fits
  )"));

  using enum quest::QuestionKind;
  const quest::Quest mill = draft_of(teacher, "mill");
  EXPECT_EQ(mill.feedback, quest::Feedback::later);
  EXPECT_THAT(mill.check_in, ElementsAre(quest::CheckIn::gps, quest::CheckIn::code));
  EXPECT_EQ(mill.stations.at(1).task, quest::Task(quest::Quiz{{{.kind = typed,
                                                                .ask = "How high?",
                                                                .answers = {"64"},
                                                                .tolerance = 20,
                                                                .points = 8,
                                                                .estimate = true,
                                                                .feedback = quest::Feedback::later},
                                                               {.kind = matching,
                                                                .ask = "Capitals",
                                                                .choices = {"Peru", "Italy"},
                                                                .answers = {"Lima", "Rome"},
                                                                .tries = 2,
                                                                .shuffle = false},
                                                               {.kind = open, .ask = "Why here?"}}}));
}

TEST(Editor, MixesQuestionsMovesThemAndAsksBeforeItLosesOne) {
  const Cli teacher("Teacher");
  ASSERT_TRUE(Display().plays(teacher.home(), two_stations + R"(
    tap all-stations
    tap add-station
    tap kind
    tap kind-survey
    tap add-question
    type Fun?
    tap back
    tap add-question
    tap question-kind
    tap ask-open
    expect the station is now a quiz
    type Why?
    tap back
    tap kind
    tap kind-survey
    expect 1 question does not fit
    tap no
    tap question-2
    tap move-question
    tap station-2
    tap kind
    tap kind-survey
    wait question-1
  )"));
  const quest::Quest mill = draft_of(teacher, "mill");
  EXPECT_EQ(mill.stations.at(1).task, quest::Task(quest::Quiz{{{quest::QuestionKind::open, "Why?"}}}));
  EXPECT_EQ(mill.stations.at(2).task, quest::Task(quest::Survey{{{quest::QuestionKind::smileys, "Fun?"}}}));
}

}  // namespace
}  // namespace mythtrail::test
