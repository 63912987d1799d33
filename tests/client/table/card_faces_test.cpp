// What cards show, and what explains it.
#include <gmock/gmock.h>

#include "client/paint/cards/card.h"
#include "client/paint/cards/print.h"
#include "client/screens/common/cards/legend.h"
#include "client/screens/play/cards/glossary_model.h"
#include "game/content/art/manifest.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"
#include "game/rules/quest/quest_file.h"
#include "game/rules/quest/stations/types.h"
#include "tests/client/table/speaking.h"

namespace mythtrail::screens {
namespace {

using cards::Rules;

std::vector<cards::Card> every_card() {
  std::vector<cards::Card> all = cards::built_in_cards();
  for (const quest::Quest& quest : quest::built_in_quests())
    all.insert(all.end(), quest.cards.begin(), quest.cards.end());
  for (const cards::Hero& hero : cards::heroes()) all.push_back(hero.power);
  all.push_back(cards::ant_card());
  return all;
}

std::string run_on(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return text;
}

// All the texts on one face. It fails the test if any does not fit.
std::vector<std::string> texts_on(decltype(paint::card_face) face, double width, const cards::Card& card,
                                  Rules rules) {
  const paint::Image scrap(1, 1);
  paint::Canvas canvas(scrap);
  face(
      canvas, {0, 0, width, width * paint::card_aspect}, card, [](paint::Canvas&, paint::Rect) {}, rules);
  std::vector<std::string> texts;
  for (const paint::Written& written : canvas.written()) {
    EXPECT_EQ(written.misfit, paint::Misfit::none) << written.text << " at " << width;
    texts.push_back(run_on(written.text));
  }
  return texts;
}

class CardFaces : public ::testing::TestWithParam<std::tuple<std::string, Rules>> {
 protected:
  test::Speaking language{std::get<0>(GetParam())};
};
INSTANTIATE_TEST_SUITE_P(InEachLanguage, CardFaces,
                         ::testing::Combine(::testing::Values("en", "de"),
                                            ::testing::Values(Rules::standard, Rules::classic)));

TEST_P(CardFaces, HoldAllTheirWordsAndNoStory) {
  using ::testing::Contains;
  const Rules rules = std::get<1>(GetParam());
  for (const cards::Card& card : every_card()) {
    EXPECT_THAT(texts_on(paint::small_card_face, paint::least_width_with_name, card, rules),
                Contains(cards::shown_name(card)));
    const paint::Print print = paint::print_of(card, rules);
    const std::string words = run_on(print.words.plain());
    EXPECT_EQ(words, cards::rules_text(card, rules));
    const auto large = texts_on(paint::card_face, 150, card, rules);
    const auto small = texts_on(paint::small_card_face, paint::least_width_with_rules, card, rules);
    EXPECT_THAT(large, Contains(words).Times(words.empty() ? 0 : 1));
    EXPECT_THAT(small,
                Contains(::testing::AnyOf(words, print.fewest_words.plain())).Times(words.empty() ? 0 : 1));
    for (const auto& texts : {large, small}) EXPECT_THAT(texts, Contains(cards::shown_story(card)).Times(0));
  }
}

// mythtrail-card-sheets lists those that take three.
TEST_P(CardFaces, NearlyAllSayTheirRulesInTwoLinesAndNoneTakesFour) {
  const std::vector<cards::Card> all = every_card();
  std::vector<std::string> longer;
  for (const cards::Card& card : all) {
    const int lines = paint::small_rules_lines(card, std::get<1>(GetParam()));
    EXPECT_LE(lines, paint::usual_rules_lines + 1) << card.id;
    if (lines > paint::usual_rules_lines) longer.push_back(card.id);
  }
  EXPECT_LE(longer.size(), all.size() / 7) << ::testing::PrintToString(longer);
}

TEST(CardFace, HasTheNumbersOfItsRules) {
  cards::Card card{.id = "imp", .name = "Imp"};
  cards::set_design(card, {true, 11, 2, cards::Tribe::fire});
  card.kind = cards::Monster{7, 12};
  using ::testing::IsSupersetOf;
  EXPECT_THAT(texts_on(paint::card_face, 150, card, Rules::standard), IsSupersetOf({"11", "2", "Fire"}));
  EXPECT_THAT(texts_on(paint::card_face, 150, card, Rules::classic), IsSupersetOf({"7", "12"}));
  for (const cards::Hero& hero : cards::heroes())
    EXPECT_EQ(paint::print_of(hero.power, Rules::standard).face.stars, cards::power_stars);
}

TEST(LargeView, ExplainsEveryKeywordTriggerAndTribe) {
  using ::testing::HasSubstr;
  for (const cards::Card& card : every_card()) {
    std::string told;
    for (const CardNote& note : legend_of(card, Rules::standard)) told += note.text.plain();
    const cards::Design design = cards::design_of(card);
    for (const cards::Keyword keyword : design.keywords)
      EXPECT_THAT(told, HasSubstr(cards::meaning_of(keyword)));
    for (const cards::Ability& ability : design.abilities)
      EXPECT_THAT(told, HasSubstr(cards::meaning_of(ability.when, design.tribe)));
    EXPECT_EQ(told.find(cards::meaning_of(design.tribe)) == std::string::npos,
              design.tribe == cards::Tribe::none);
  }
}

TEST(Glossary, ExplainsEverySignAndTellsThemApart) {
  using paint::Icon;
  std::vector<Icon> explained;
  for (const GlossarySection& section : glossary()) {
    for (const GlossaryEntry& entry : section.entries) {
      EXPECT_FALSE(entry.name.empty() || entry.meaning.empty()) << section.title << ": " << entry.name;
      explained.push_back(entry.icon);
    }
  }
  std::vector<Icon> signs{Icon::stars,   Icon::attack, Icon::life, Icon::target,     Icon::ability,
                          Icon::waiting, Icon::power,  Icon::perk, Icon::strike_back};
  for (const cards::TribeRow& row : cards::tribes()) signs.push_back(paint::icon_of(row.tribe));
  for (const cards::KeywordRow& row : cards::keywords()) signs.push_back(paint::icon_of(row.keyword));
  // The effect gives what the keyword has from the start.
  for (const cards::EffectRow& row : cards::ability_effects()) {
    if (row.effect != cards::Effect::shield) signs.push_back(paint::icon_of(row.effect));
  }
  for (const Icon sign : signs) {
    EXPECT_EQ(std::ranges::count(signs, sign), 1);
    EXPECT_GE(std::ranges::count(explained, sign), 1);
  }
}

TEST(Heroes, ShareNoPortraitWithABuiltInEnemy) {
  std::vector<std::string> villains;
  for (const cards::BuiltInDeck& enemy : cards::enemy_decks()) villains.push_back(enemy.picture);
  for (const quest::Quest& quest : quest::built_in_quests()) {
    for (const quest::Station& station : quest.stations) {
      if (const quest::Fight* fight = quest::value_of<quest::EnemyField>(station))
        villains.insert(villains.end(), {fight->picture, station.picture});
    }
  }
  ASSERT_GT(villains.size(), cards::enemy_decks().size());
  for (const std::string& villain : villains) {
    ASSERT_NE(art::find_picture(villain), nullptr) << villain;
    for (const cards::Hero& hero : cards::heroes())
      EXPECT_NE(art::find_picture(hero.picture)->path, art::find_picture(villain)->path) << hero.id;
  }
}

}  // namespace
}  // namespace mythtrail::screens
