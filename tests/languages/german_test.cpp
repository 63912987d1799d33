// The rules and the starter content, while the process speaks German.
#include <gmock/gmock.h>

#include "game/authoring/imports/places.h"
#include "game/posix/languages/languages.h"
#include "game/rules/cards/wording.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/quest_file.h"
#include "game/rules/quest/translation.h"
#include "tests/runs/walker.h"

namespace mythtrail::test {
namespace {

class German : public testing::Test {
 protected:
  void SetUp() override { must(posix::set_language("de")); }
  void TearDown() override { must(posix::set_language("en")); }
};

TEST_F(German, IsFoundByAnySpellingOfItsCode) {
  for (const char* code : {"DE", "de_AT", "de-ch", "de_DE.UTF-8", "de_DE@euro"}) {
    must(posix::set_language("en_GB.UTF-8"));
    EXPECT_EQ(tr("Help"), "Help");
    must(posix::set_language(code));
    EXPECT_EQ(tr("Help"), "Hilfe") << code;
  }
  EXPECT_THAT(posix::set_language("../de").error().message, testing::HasSubstr("Die Sprachen sind: en, de"));
  EXPECT_EQ(posix::language(), "de");
}

TEST_F(German, CountsAndWritesNumbersInItsOwnWay) {
  const auto cards = [](std::int64_t count) { return tr_n("{} card", "{} cards", count); };
  EXPECT_EQ(cards(0), "0 Karten");
  EXPECT_EQ(cards(1), "1 Karte");
  EXPECT_EQ(cards((std::int64_t{1} << 32) + 1), "4294967297 Karten");
  EXPECT_EQ(decimal(1.5, 1), "1,5");
}

TEST_F(German, NamesTheLineOfAFaultyFile) {
  EXPECT_THAT(imports::read_places("{\n\"type\": }", "orte.geojson").error().message,
              testing::StartsWith("orte.geojson, Zeile 2: Das JSON"));
}

TEST_F(German, ShowsBuiltInCardsButLeavesPlayersCardsAlone) {
  cards::Card piglet = *cards::find_card("piglet");
  EXPECT_EQ(piglet.name, "Piglet");
  EXPECT_EQ(cards::shown_name(piglet), "Ferkel");
  piglet.id = "my-piglet";
  EXPECT_EQ(cards::shown_name(piglet), "Piglet");
  piglet.name = "Help {}";
  EXPECT_EQ(cards::shown_name(piglet), "Help {}");
}

TEST_F(German, AStarterQuestGoesOnInTheOtherLanguageAndTakesAnswersInBoth) {
  Walker mia("Mia");
  device::Quests quests = mia.quests();
  mia.ref = must(quests.find("moon-thief")).ref;
  must(quests.start(mia.ref, {.origin = geo::Point{48, 15}}));
  for (const char* station : {"bat", "tree"}) {
    must(quests.move({*mia.state().find(station)->at}));
    must(quests.visit(mia.ref, station));
  }
  EXPECT_EQ(mia.state().quest->title, "Wer hat den Mond geklaut?");
  EXPECT_EQ(mia.state().quest->language, "de");
  EXPECT_FALSE(must(quests.answer(mia.ref, "tree", 0, {"Ein Wolf mit vier Zehen"})).right());
  EXPECT_TRUE(must(quests.answer(mia.ref, "tree", 0, {"Ein Troll mit drei Zehen"})).right());
  const quest::Question smell = quest::questions_of(*mia.state().quest->station("tree"))[1];
  EXPECT_TRUE(quest::is_right(smell, {"KÄSE"}, "en"));
  EXPECT_TRUE(quest::is_right(smell, {"cheese"}, "en"));

  must(posix::set_language("en"));
  EXPECT_EQ(mia.state().quest->title, "Who Pinched the Moon?");
  EXPECT_TRUE(must(quests.answer(mia.ref, "tree", 1, {"cheese"})).right());
  EXPECT_TRUE(mia.state().run.at("tree").done);
}

TEST(EveryLanguage, KeepsTheStarterQuestsPlayableAndTheirCardsTheSame) {
  ASSERT_GE(posix::languages().size(), 2);
  for (const ports::Language& language : posix::languages()) {
    must(posix::set_language(language.code));
    for (const quest::Quest& english : quest::built_in_quests()) {
      const quest::Quest shown = quest::in_players_language(english);
      EXPECT_EQ(shown.language, language.code);
      EXPECT_EQ(shown.cards, english.cards);
      EXPECT_THAT(quest::check(shown).faults, testing::IsEmpty()) << language.code << " " << shown.id;
    }
  }
  must(posix::set_language("en"));
}

TEST(EveryLanguage, ATranslationThatDoesNotFitItsValuesGivesWayToTheEnglish) {
  struct Careless final : Catalogue {
    const char* find(const char* /*context*/, const char* /*english*/) const override { return "{} und {"; }
    const char* find_plural(const char* /*one*/, std::int64_t /*count*/) const override { return "{7}"; }
  };
  static const Careless careless;
  use_catalogue(&careless);
  EXPECT_EQ(tr("{} wins!", "Mia"), "Mia wins!");
  EXPECT_EQ(tr_n("{} card", "{} cards", 2), "2 cards");
  use_catalogue(nullptr);
}

}  // namespace
}  // namespace mythtrail::test
