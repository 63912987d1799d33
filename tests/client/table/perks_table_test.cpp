// Relics and tricks at the table.
#include <set>

#include "client/ui/proofreading.h"
#include "game/device/quests/quests.h"
#include "game/rules/cards/grammar.h"
#include "game/rules/cards/wording.h"
#include "game/rules/quest/stations/types.h"
#include "tests/client/table/speaking.h"
#include "tests/client/table/stage_test.h"

namespace mythtrail::screens {
namespace {

class PerksTable : public StageTest {
 protected:
  using Named = std::vector<fight::NamedPerk>;

  static fight::NamedPerk at_turns_end(std::string name, cards::Effect effect, cards::Target target) {
    return {std::move(name), {.abilities = {{cards::Trigger::turn_ends, effect, 1, target}}}};
  }

  // Before the deal. The player starts.
  static std::unique_ptr<test::StackedMatch> match_with(const Named& own, const Named& rivals) {
    auto match = std::make_unique<test::StackedMatch>(fight::Setup{
        .decks = {{cards::starter_deck(), cards::starter_deck()}},
        .opening = {.rules = cards::Rules::standard,
                    .starter = fight::Seat::a,
                    .perks = {{test::must(fight::combined(own)), test::must(fight::combined(rivals))}}}});
    match->is_new = true;
    match->names = {{own, rivals}};
    return match;
  }

  bool says(const std::string& words) {
    return ::testing::Value(scene().words, ::testing::Contains(::testing::HasSubstr(words)));
  }
  // Lets up to ten seconds pass.
  bool comes_to_say(const std::string& words) {
    for (const ui::Seconds end = now + 10; now < end; now += 0.25) {
      if (says(words)) return true;
    }
    return false;
  }

  const fight::NamedPerk pinch = at_turns_end("Pinch", cards::Effect::damage, cards::Target::rival_hero);
  const fight::NamedPerk flask = at_turns_end("Flask", cards::Effect::heal, cards::Target::own_hero);
  const fight::NamedPerk lamp{"Lamp", {.stars = 1}};
};

TEST_F(PerksTable, TheRivalsTrickIsToldBeforeTheDealAsThePlayerWillFeelIt) {
  show_fight(match_with({flask}, {pinch}));
  EXPECT_TRUE(says("Pinch") && says("After your rival's turn: 1 damage to you."));
  EXPECT_FALSE(says("Flask") || shows("hand-2"));
  tap("trick-seen");
  EXPECT_TRUE(shows("hand-2"));
  EXPECT_THAT(scene().find("rival-hero")->label, ::testing::HasSubstr("Pinch: After your rival's turn"));
}

TEST_F(PerksTable, NothingIsToldOfOnesOwnRelicsOrInAFightThatGoesOn) {
  show_fight(match_with({flask}, {}));
  EXPECT_FALSE(shows("trick-seen"));
  auto resumed = match_with({}, {pinch});
  resumed->is_new = false;
  show_fight(std::move(resumed));
  EXPECT_FALSE(shows("trick-seen"));
}

TEST_F(PerksTable, ATapOnAHeroExplainsEachAndLeadsOnToThePower) {
  show_fight(match_with({lamp, flask}, {}));
  tap("hero");
  EXPECT_TRUE(says("Lamp") && says("1 more star in every turn."));
  EXPECT_TRUE(says("Flask") && says(cards::meaning_of(cards::Effect::heal)));
  tap("see-power");
  EXPECT_TRUE(says(cards::heroes()[0].power.name));
}

TEST_F(PerksTable, TheOneThatActsIsNamedOnTheBoardAndInTheLog) {
  stage.set_hurried(false);
  show_fight(match_with({lamp, flask, pinch}, {}));
  EXPECT_TRUE(comes_to_say("Lamp"));
  EXPECT_FALSE(comes_to_say("Flask") || says("Lamp"));
  tap("end-turn");
  EXPECT_TRUE(comes_to_say("Flask"));
  EXPECT_TRUE(comes_to_say("Pinch"));
  stage.set_hurried(true);
  tap("log");
  EXPECT_TRUE(says("Pinch. Turn ends: 1 damage to the rival."));
}

TEST_F(PerksTable, NamesThatDoNotAddUpGiveWayToWhatTheFightHas) {
  auto match = match_with({}, {pinch});
  match->names[fight::Seat::b] = {flask};
  show_fight(std::move(match));
  EXPECT_TRUE(says("Trick") && says("1 damage to you."));
  EXPECT_FALSE(says("Flask"));
}

TEST(Perks, TooManyOnOneHeroAreRefused) {
  const fight::NamedPerk star{"Star", {.stars = 1}};
  EXPECT_EQ(test::must(fight::combined(std::vector(3, star))).stars, 3);
  EXPECT_FALSE(fight::combined(std::vector(4, star)));
}

TEST(Perks, NoTwoTricksAreToldAlike) {
  std::set<std::string> lines;
  for (const cards::Ability& ability : cards::abilities_for(cards::Bearer::perk, cards::Tribe::none)) {
    const std::string line = fight::warning_line({.abilities = {ability}});
    EXPECT_TRUE(lines.insert(line).second) << line;
    EXPECT_THAT(line, ::testing::Not(::testing::ContainsRegex("enem|[Ff]riend")))
        << "It speaks to its owner.";
  }
}

class PerksOnPhone : public PerksTable,
                     public ::testing::WithParamInterface<std::tuple<ui::Viewport, std::string>> {
 protected:
  PerksOnPhone() {
    stage.resize(std::get<0>(GetParam()));
    stage.proofread();
  }
  void expect_fit(std::string_view moment) {
    EXPECT_THAT(ui::misfits_in(scene()), ::testing::IsEmpty()) << moment;
  }

  test::Speaking language{std::get<1>(GetParam())};
};
INSTANTIATE_TEST_SUITE_P(Phones, PerksOnPhone,
                         ::testing::Combine(::testing::Values(ui::Viewport{360, 640}, ui::Viewport{844, 390}),
                                            ::testing::Values("en", "de")));

TEST_P(PerksOnPhone, EightRelicsAndTheLongestTrickFit) {
  const fight::NamedPerk trick{"The Grumbling Mud Pie Machines",
                               {.abilities = {{cards::Trigger::friend_falls, cards::Effect::scale_attack, 200,
                                               cards::Target::weakest_friend}}}};
  show_fight(match_with(Named(8, flask), {trick}));
  expect_fit("before the deal");
  tap("trick-seen");
  expect_fit("the table");
  for (const char* hero : {"hero", "rival-hero"}) {
    tap(hero);
    expect_fit(hero);
    tap("ok");
  }
}

TEST_P(PerksOnPhone, EachStoryBossTellsItsTrickByName) {
  device::Quests quests(app.device);
  for (const device::QuestListing& listing : test::must(quests.list())) {
    for (const quest::Station& station : listing.quest->stations) {
      const quest::Fight* boss = quest::value_of<quest::EnemyField>(station);
      if (boss == nullptr) continue;
      show_fight(match_with({}, {boss->trick.value()}));
      EXPECT_TRUE(says(boss->trick->name));
      expect_fit(boss->enemy);
    }
  }
}

}  // namespace
}  // namespace mythtrail::screens
