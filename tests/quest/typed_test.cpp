#include <gmock/gmock.h>

#include "game/rules/quest/typed_answer.h"
#include "tests/quest/quests.h"

namespace mythtrail::test {
namespace {

using quest::read_typed_number;
using quest::typed_matches;

TEST(TypedAnswers, ForgiveApostrophesDashesSpacingAndClosingPunctuation) {
  for (const auto& [key, typed] :
       std::vector<std::pair<std::string, std::string>>{{"St John's", "st john’s"},
                                                        {"St John’s", "ST  JOHN´S"},
                                                        {"l'eau", "l`eau"},
                                                        {"1939–1945", "1939 - 1945"},
                                                        {"Monday", "Monday."},
                                                        {"Monday!", " monday"},
                                                        {"St. Anna", "St.Anna"},
                                                        {"a, b", "a,b"},
                                                        {"?", "?"}}) {
    EXPECT_TRUE(typed_matches(key, typed, 0, "en")) << typed;
  }
  for (const auto& [key, typed] : std::vector<std::pair<std::string, std::string>>{
           {"a lot", "alot"}, {"?", "!"}, {"1, 5", "1,5"}, {"-5", "5"}, {"007", "7"}, {"Monday", "."}}) {
    EXPECT_FALSE(typed_matches(key, typed, 0, "en")) << typed;
  }
}

TEST(TypedAnswers, AMarkBeforeThreeDigitsIsReadByTheLanguage) {
  struct Case {
    const char* typed;
    double english;
    double german;
  };
  for (const auto& [typed, english, german] : std::vector<Case>{{"12,500", 12500, 12.5},
                                                                {"12.500", 12.5, 12500},
                                                                {"1 000", 1000, 1000},
                                                                {"1\u202f000", 1000, 1000},
                                                                {"1’000", 1000, 1000},
                                                                {"1,250,000", 1250000, 1250000},
                                                                {"1.250,5", 1250.5, 1250.5},
                                                                {"1,250.500", 1250.5, 1250.5},
                                                                {"0,125", 0.125, 0.125},
                                                                {"1234,567", 1234.567, 1234.567},
                                                                {"3,5", 3.5, 3.5},
                                                                {"3.1416", 3.1416, 3.1416},
                                                                {"−4", -4, -4},
                                                                {".5", 0.5, 0.5},
                                                                {"16.", 16, 16}}) {
    EXPECT_EQ(read_typed_number(typed, "en").value().value, english) << typed;
    EXPECT_EQ(read_typed_number(typed, "de-AT").value().value, german) << typed;
    EXPECT_EQ(quest::doubt_about_number(typed, "en").has_value(), english != german) << typed;
  }
  EXPECT_TRUE(typed_matches("1,000", "1000", 0, "en"));
  for (const char* typed : {"", "twelve", "12 or 13", "3/4", "1,2,3", "12 13", "1e3", "3½", "1.000.00", "-"})
    EXPECT_FALSE(read_typed_number(typed, "en")) << typed;
}

TEST(TypedAnswers, ANumberMayBeFollowedByAUnitButNotByAnother) {
  for (const char* typed : {"3.5 m", "3,5m", "3.50 metres.", "3.5 m²", "3.5 °C", "3.5%", "3,5 km/h"})
    EXPECT_TRUE(typed_matches("3.5", typed, 0, "en")) << typed;
  EXPECT_TRUE(typed_matches("3.5 m", "3,5M", 0, "en"));
  EXPECT_FALSE(typed_matches("3.5 m", "3.5 km", 0, "en"));
  EXPECT_FALSE(typed_matches("221B", "221", 0, "en"));
}

TEST(TypedAnswers, AKeyWithThousandsTakesWhatItsAuthorMeantAndTheCheckSaysHowItIsRead) {
  const quest::QuestFile file = must(read_quest_text(R"(id: town
title: Town
stations:
  - {id: gate, type: info, at: "48.1, 11.5"}
  - {id: hall, type: quiz, after: gate, at: "48.1, 11.5", questions: [{ask: People, answer: "12,500", tolerance: "1,000"}]}
)"));
  const quest::Question& people = quest::questions_of(file.quest.stations[1]).front();
  for (const char* typed : {"12500", "11,600", "13 000 people"})
    EXPECT_TRUE(is_right(people, {typed}, "en")) << typed;
  for (const char* typed : {"7", "12.5", "14000"}) EXPECT_FALSE(is_right(people, {typed}, "en")) << typed;
  EXPECT_TRUE(is_slip(people, {"lots"}, "en"));
  EXPECT_EQ(file.warnings.size(), 2);
}

}  // namespace
}  // namespace mythtrail::test
