// The table under the standard rules, with cards made for the test.
#include "client/ui/proofreading.h"
#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"
#include "tests/client/table/speaking.h"
#include "tests/client/table/stage_test.h"

namespace mythtrail::screens {
namespace {

using cards::Effect;
using cards::Keyword;
using cards::Target;
using cards::Trigger;
using ::testing::HasSubstr;

cards::Card designed(const std::string& picture, const cards::Design& design) {
  cards::Card card{.id = picture, .name = "Test card", .picture = picture};
  cards::set_design(card, design);
  return card;
}

cards::Card monster_with(std::initializer_list<Keyword> keywords, const cards::Abilities& abilities = {}) {
  return designed("wolf", {true, 2, 3, cards::Tribe::night, cards::Keywords::of(keywords), abilities});
}

class StandardTable : public StageTest {
 protected:
  static constexpr fight::Place rivals_first{fight::Seat::b, 0};

  // Each side has played the first `in_play` of its cards, one in each turn, and the player has a full hand.
  // The player's hero is the first, whose power calls an ant.
  std::unique_ptr<test::StackedMatch> arranged(const std::vector<cards::Card>& own,
                                               const std::vector<cards::Card>& rivals,
                                               fight::BySeat<int> in_play, const fight::Perks& perks = {}) {
    fight::Setup setup{.decks = {{{.cards = own}, {.cards = rivals}}},
                       .opening = {.rules = cards::Rules::standard,
                                   .starter = fight::Seat::b,
                                   .stacked = true,
                                   .perks = {{perks, perks}}}};
    for (cards::Deck& deck : setup.decks.both) deck.cards.resize(cards::max_deck_size, monster_with({}));
    auto match = std::make_unique<test::StackedMatch>(setup);
    int turn = 17;
    for (std::uint8_t card = 0; card < fight::max_monsters; ++card) {
      for (const fight::Seat seat : {fight::Seat::b, fight::Seat::a}) {
        match->pass_until(turn++);
        if (card < in_play[seat]) test::must(match->play(fight::Move::summon(fight::CardId{card})));
      }
    }
    match->pass_until(turn + 1);
    return match;
  }

  std::string spoken(std::string_view id) { return shows(id) ? scene().find(id)->label : ""; }
  bool says(const std::string& words) {
    return ::testing::Value(scene().words, ::testing::Contains(HasSubstr(words)));
  }
};

TEST_F(StandardTable, ThePowerIsCastOnceOnTheBoardAndItsAntWaits) {
  const fight::State& state = show_fight(arranged({}, {}, {})).state();
  tap("power");
  EXPECT_TRUE(says("Tap the board to cast it."));
  tap("board");
  EXPECT_EQ(state.at({fight::Seat::a, 0}).card, fight::ant_id);
  EXPECT_THAT(spoken("power"), HasSubstr("used"));
  EXPECT_THAT(spoken("monster-1"), HasSubstr("waiting a turn"));
  tap("power");
  EXPECT_TRUE(says("It has been used in this turn."));
  tap("ok");
  tap("end-turn");
  EXPECT_THAT(spoken("monster-1"), ::testing::Not(HasSubstr("waiting")));
}

TEST_F(StandardTable, ASpellThatNeedsNoAimMayBeDroppedOnAMonster) {
  const cards::Card storm =
      designed("volcano", {.abilities = {{Trigger::cast, Effect::damage, 1, Target::enemies}}});
  const fight::State& state = show_fight(arranged({storm}, {}, {{0, 2}})).state();
  drag("hand-1", "rival-monster-2");
  EXPECT_EQ(state.at(rivals_first).life, 2);
}

TEST_F(StandardTable, TheStrikeBackThatIsShownIsTheOneThatComes) {
  const cards::Card giant = designed("yeti", {true, 1, 9});
  const fight::State& state = show_fight(arranged({giant, monster_with({Keyword::ranged})},
                                                  {monster_with({Keyword::thorns})}, {{2, 1}}))
                                  .state();
  tap("monster-2");
  EXPECT_THAT(spoken("rival-monster-1"), ::testing::Not(HasSubstr("strikes back")));
  tap("monster-1");
  const int answer = 2 + cards::thorns_damage;
  EXPECT_THAT(spoken("rival-monster-1"), HasSubstr(fmt::format("strikes back with {}", answer)));
  tap("rival-monster-1");
  EXPECT_EQ(state.at({fight::Seat::a, 0}).life, 9 - answer);
  EXPECT_THAT(spoken("monster-1"), ::testing::Not(HasSubstr("waiting")));
}

TEST_F(StandardTable, AMatchMaySwitchHintsOff) {
  for (const bool hints : {true, false}) {
    auto match = arranged({}, {}, {});
    match->hints = hints;
    show_fight(std::move(match));
    EXPECT_EQ(shows("hint"), hints);
  }
}

class FullStandardTable : public StandardTable,
                          public ::testing::WithParamInterface<std::tuple<ui::Viewport, std::string>> {
 protected:
  void expect_fit(std::string_view moment) {
    EXPECT_THAT(ui::misfits_in(scene()), ::testing::IsEmpty()) << moment;
  }

  test::Speaking language{std::get<1>(GetParam())};
};
INSTANTIATE_TEST_SUITE_P(Phones, FullStandardTable,
                         ::testing::Combine(::testing::Values(ui::Viewport{360, 640}, ui::Viewport{390, 844},
                                                              ui::Viewport{844, 390}),
                                            ::testing::Values("en", "de")));

TEST_P(FullStandardTable, EverythingFitsWhateverIsChosen) {
  stage.resize(std::get<0>(GetParam()));
  stage.proofread();
  const std::vector<cards::Card> deck{
      monster_with({Keyword::thorns, Keyword::drain},
                   {{Trigger::falls, Effect::summon, 1, Target::own_hero}}),
      monster_with({Keyword::taunt, Keyword::shield}),
      monster_with({Keyword::ranged}),
      monster_with({}, {{Trigger::hurt, Effect::grow, 1, Target::itself}}),
      monster_with({Keyword::swift}),
      designed("volcano", {.abilities = {{Trigger::cast, Effect::scale_attack, 150, Target::weakest_friend},
                                         {Trigger::cast, Effect::damage, 1, Target::strongest_enemy}}}),
      monster_with({Keyword::taunt, Keyword::thorns},
                   {{Trigger::friend_falls, Effect::damage, 1, Target::weakest_enemy}})};
  show_fight(arranged(deck, deck, {{5, 5}}, {.stars = 1}));
  expect_fit("at first");
  for (const char* id : {"power", "hand-1", "hand-2", "monster-1"}) {
    tap(id);
    expect_fit(id);
    tap(id);
    ASSERT_TRUE(shows("large-card"));
    expect_fit(id);
    tap("ok");
    stage.handle(ui::Key::escape);
  }
  tap("to-glossary");
  expect_fit("the glossary");
}

}  // namespace
}  // namespace mythtrail::screens
