#include <gmock/gmock.h>

#include "base/rng.h"
#include "base/text.h"
#include "game/authoring/draft/quest_writer.h"
#include "game/authoring/draft/question_form.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/standard.h"
#include "game/rules/quest/quest_file.h"
#include "game/rules/quest/side_games.h"
#include "game/rules/quest/stations/types.h"
#include "tests/draft/sketches.h"
#include "tests/support/results.h"

namespace mythtrail::test {
namespace {

using quest::QuestionKind;

::testing::AssertionResult reads_back(const quest::Quest& quest) {
  const std::string file = draft::write_quest_file(quest);
  const Result<quest::Quest> read = quest::read_unfinished_quest(file, "quest.yaml");
  if (!read) return ::testing::AssertionFailure() << read.error().message << "\n" << file;
  if (*read == quest) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << file << "\nreads as\n" << draft::write_quest_file(*read);
}

std::string awkward_text(Rng& rng) {
  static const std::vector<std::string> pieces{
      "a",  "No",     "007",    "null",   "~",      " ",    "  ",   "\n",   "\n\n", "\n  ", "\t", "\r",
      ": ", " #",     "?",      ",",      "[",      "]",    "{",    "}",    "'",    "\"",   "\\", "- ",
      "-",  "---",    "...",    "|",      ">",      "&a",   "*a",   "!",    "%",    "@",    "`",  "ü",
      "😀",  "\u00A0", "\u0085", "\u2028", "\uFEFF", "\x01", "\x7F", "=1+1", "<b>"};
  std::string text;
  for (auto left = 1 + rng.below(5); left > 0; --left) text += pieces[rng.below(pieces.size())];
  return trimmed(text).empty() ? "x" : std::string(trimmed(text));
}

TEST(QuestWriter, TheBuiltInQuestsReadBackAndStillPassEveryCheck) {
  ASSERT_FALSE(quest::built_in_quests().empty());
  for (const quest::Quest& quest : quest::built_in_quests())
    EXPECT_EQ(must(quest::read_quest_file(draft::write_quest_file(quest), "quest.yaml", {})).quest, quest);
}

TEST(QuestWriter, WritesAFileThatAPersonCouldHaveTyped) {
  quest::Quest quest = sketch(2);
  quest.stations[0].text = "One.\n\nTwo.";
  quest.stations[1].task = quest::Quiz{
      {{.kind = QuestionKind::one_choice, .ask = "Which?", .choices = {"Rye", "Oak"}, .answers = {"Rye"}}}};
  EXPECT_EQ(draft::write_quest_file(quest), R"(id: sketch
title: Sketch
difficulty: easy
language: en
stations:
  - id: a
    type: info
    title: a
    at: 48.4, 15.6
    text: |
      One.

      Two.
  - id: b
    type: quiz
    title: b
    after: a
    at: 48.4, 15.60135
    questions:
      - ask: "Which?"
        choices: [Rye, Oak]
        answer: Rye
)");
}

TEST(QuestWriter, AnyTextReadsBackWhereverItStands) {
  Rng rng(8);
  for (int round = 0; round < 1500; ++round) {
    quest::Quest quest = sketch(2);
    quest.title = awkward_text(rng);
    quest.stations[0].text = awkward_text(rng);
    quest.stations[1].task = quest::Quiz{{
        {.kind = QuestionKind::many_choices,
         .ask = awkward_text(rng),
         .choices = {awkward_text(rng), awkward_text(rng)}},
        {.kind = QuestionKind::blanks, .blanks = {{awkward_text(rng)}}, .hint = awkward_text(rng)},
    }};
    ASSERT_TRUE(reads_back(quest)) << "round " << round;
  }
}

TEST(QuestWriter, EveryKindOfStationAndQuestionReadsBackWhileUnfinished) {
  for (const bool anywhere : {false, true}) {
    quest::Quest quest = sketch(2);
    draft::set_anywhere(quest, anywhere, {});
    for (const quest::StationType& type : quest::station_types()) {
      draft::set_type(quest, 1, type.name);
      EXPECT_EQ(quest::type_of(quest.stations[1]), type.name);
      EXPECT_TRUE(reads_back(quest));
    }
  }
  for (int number = 1; number <= static_cast<int>(QuestionKind::open); ++number) {
    quest::Quest quest = sketch(2);
    draft::QuestionForm form({static_cast<QuestionKind>(number)});
    draft::set_type(quest, 1, quest::asks_opinion(form.question()) ? "survey" : "quiz");
    draft::questions_in(quest.stations[1])->push_back(form.question());
    form.rows = {{"4.5 | four", true}, {""}, {"|"}, {"12"}};
    form.tolerance = 0.5;
    draft::questions_in(quest.stations[1])->push_back(form.question());
    EXPECT_TRUE(reads_back(quest));
  }
  EXPECT_TRUE(reads_back({.check_in = {}}));
}

TEST(QuestWriter, EveryPartOfADesignReadsBack) {
  std::vector<cards::Design> designs{{.is_monster = true, .life = 1}};
  for (const cards::Card& card : cards::built_in_cards()) designs.push_back(cards::design_of(card));
  Rng rng(1);
  for (const bool is_monster : {true, false}) {
    const auto bearer = is_monster ? cards::Bearer::monster : cards::Bearer::spell;
    const std::vector<cards::Ability> all = cards::abilities_for(bearer, cards::Tribe::sea);
    for (int count = 0; count < 150; ++count)
      designs.push_back({is_monster, 0, is_monster, cards::Tribe::sea, {}, {all[rng.below(all.size())]}});
  }
  quest::Quest quest = sketch(2);
  for (const cards::Design& design : designs) {
    if (!cards::price(design)) continue;
    quest.cards = {{.id = "made", .name = "Made"}};
    cards::set_design(quest.cards[0], design);
    ASSERT_TRUE(reads_back(quest));
  }
}

TEST(QuestWriter, CardsDecksOptionsAndPlacesNearZeroReadBack) {
  quest::Quest quest = sketch(3);
  quest.cards = cards::built_in_cards();
  quest.reward_cards = {quest.cards[0].id};
  quest.stations[0].at = geo::Point{-0.000001, 0.00002};
  quest.stations[0].radius = 12.125;
  quest.stations[1].task =
      quest::Fight{.enemy = "Troll", .deck = {quest.cards.begin(), quest.cards.begin() + 20}};
  quest.stations[2].task = quest::Fight{.enemy = "Wolf", .deck = cards::enemy_decks().front().deck.cards};
  EXPECT_TRUE(reads_back(quest));
  for (const fight::NamedPerk& trick : {fight::NamedPerk{"Why: me?", {.stars = 2}}, {"", {.cards = 3}}}) {
    quest.stations[2].task = quest::Fight{.enemy = "Wolf", .hero = "ash", .trick = trick};
    EXPECT_TRUE(reads_back(quest));
  }

  for (const side::GameType& type : side::game_types()) {
    draft::set_type(quest, 2, type.name);
    auto& game = std::get<quest::GameTask>(quest.stations[2].task);
    for (const side::Option& option : type.options) {
      draft::set_option(game, option.key, option.most + 1);
      EXPECT_EQ(game.option(option.key), option.most);
    }
    EXPECT_TRUE(reads_back(quest));
  }
}

}  // namespace
}  // namespace mythtrail::test
