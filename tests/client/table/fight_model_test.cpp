#include "client/screens/play/fight/fight_model.h"

#include <gmock/gmock.h>

#include <set>

#include "client/screens/play/fight/computer_match.h"
#include "client/screens/play/fight/fight_animation.h"
#include "client/screens/play/fight/lesson.h"
#include "client/screens/play/fight/practice_model.h"
#include "game/content/art/manifest.h"
#include "game/device/cards/collection.h"
#include "game/rules/progress/rewards.h"
#include "tests/client/table/new_player.h"
#include "tests/client/table/stacked_match.h"

namespace mythtrail::screens {
namespace {

using fight::CardId;
using fight::Move;
using fight::Place;
using fight::Seat;
using test::must;
using ::testing::HasSubstr;

void catch_up(FightModel& model) {
  while (!model.caught_up()) model.show_next();
}

std::vector<Spot> every_spot(const FightModel& model) {
  std::vector<Spot> spots{Control::board, Control::special, Control::sacrifice, Control::end_turn,
                          fight::power_id};
  for (const CardId card : model.shown().sides[model.seat()].hand) spots.emplace_back(card);
  for (const Seat seat : {Seat::a, Seat::b}) {
    for (const fight::Slot slot : model.shown().sides[seat].everyone()) spots.emplace_back(Place{seat, slot});
  }
  return spots;
}

// The player has 8 stars and these cards. The rival has a rat and, with taunt, a mud pie in play.
class MidFight : public ::testing::TestWithParam<Seat> {
 protected:
  static constexpr CardId pony{0};
  static constexpr CardId ghost{1};
  static constexpr CardId sneeze{2};
  static constexpr CardId dragon{3};

  std::unique_ptr<Match> arranged() {
    auto made = std::make_unique<test::StackedMatch>(
        test::StackedMatch::Ids{"wild-pony", "shy-ghost", "dragon-sneeze", "ember-dragon"},
        test::StackedMatch::Ids{"cellar-rat", "mud-pie", "yeti"}, GetParam());
    match = made.get();
    match->pass_until(6);
    for (const Move move :
         {Move::end_turn(), Move::summon(CardId{0}), Move::summon(CardId{1}), Move::end_turn()}) {
      must(match->play(move));
    }
    return made;
  }

  void tap(std::initializer_list<Spot> spots) {
    for (const Spot& spot : spots) {
      must(model.tap(spot));
      catch_up(model);
    }
  }

  std::vector<Spot> lit_targets() {
    std::vector<Spot> spots = every_spot(model);
    std::erase_if(spots, [&](const Spot& spot) { return !model.is_target(spot); });
    return spots;
  }

  Move last_move() { return match->fight().moves().back(); }

  test::StackedMatch* match = nullptr;
  FightModel model{arranged()};
  const Place own_hero = fight::hero_of(GetParam());
  const Place own_monster{GetParam(), 0};
  const Place rival_hero = fight::hero_of(rival_of(GetParam()));
  const Place rat{rival_hero.seat, 0};
  const Place mud_pie{rival_hero.seat, 1};
};
INSTANTIATE_TEST_SUITE_P(FromEitherSeat, MidFight, ::testing::Values(Seat::a, Seat::b));

TEST_P(MidFight, OnlyLegalTargetsAreLit) {
  EXPECT_TRUE(lit_targets().empty());
  tap({pony});
  EXPECT_EQ(lit_targets(), std::vector<Spot>{Control::board});
  tap({Control::board, own_monster});
  EXPECT_EQ(lit_targets(), std::vector<Spot>{mud_pie});
  tap({sneeze});
  EXPECT_THAT(lit_targets(), ::testing::UnorderedElementsAre(Spot(own_hero), Spot(own_monster),
                                                             Spot(rival_hero), Spot(rat), Spot(mud_pie)));
}

TEST_P(MidFight, AnAttackPastTauntIsExplainedAndNotMade) {
  tap({pony, Control::board, own_monster, rival_hero});
  EXPECT_EQ(last_move(), Move::summon(pony));
  EXPECT_EQ(model.coaching(), match->fight().check(Move::attack(0, rival_hero)).error().message);
}

TEST_P(MidFight, TheSwitchTurnsAnAttackIntoASpecial) {
  tap({ghost, Control::board, own_monster, Control::special, mud_pie});
  EXPECT_EQ(last_move(), Move::special(0, mud_pie));
  EXPECT_TRUE(model.shown().is_asleep(mud_pie));
}

TEST_P(MidFight, ADearCardStaysChosenWhileLifeBuysItsStars) {
  tap({dragon});
  EXPECT_EQ(model.coaching(), "You need 1 more star.");
  EXPECT_TRUE(lit_targets().empty());
  EXPECT_TRUE(model.sacrifice_would_help());
  tap({Control::sacrifice});
  EXPECT_FALSE(model.sacrifice_would_help());
  tap({Control::board});
  EXPECT_EQ(last_move(), Move::summon(dragon));
  EXPECT_EQ(model.shown().at(own_hero).life, 28);
}

TEST_P(MidFight, NoSacrificeIsSuggestedForACardThatStaysTooDear) {
  tap({pony, Control::board, dragon});
  EXPECT_TRUE(model.is_usable(Control::sacrifice));
  EXPECT_FALSE(model.sacrifice_would_help());
}

TEST(FullSide, NoSacrificeIsSuggestedForAnotherMonster) {
  auto match = std::make_unique<test::StackedMatch>(
      test::StackedMatch::Ids{"piglet", "cellar-rat", "mud-pie", "worker-ant", "red-bat", "ember-dragon"},
      test::StackedMatch::Ids{"yeti"});
  for (std::uint8_t card = 0; card < fight::max_monsters; ++card) {
    match->pass_until(8 + 2 * card);
    must(match->play(Move::summon(CardId{card})));
  }
  match->pass_until(18);
  FightModel model(std::move(match));
  must(model.tap(CardId{5}));
  EXPECT_EQ(model.coaching(), "Your side is full.");
  EXPECT_TRUE(model.is_usable(Control::sacrifice));
  EXPECT_FALSE(model.sacrifice_would_help());
}

TEST_P(MidFight, AHintCallsTheRivalByName) {
  model.advise(Move::cast(sneeze, mud_pie));
  EXPECT_EQ(model.coaching(), "Cast Dragon Sneeze on Rival's Mud Pie.");
}

TEST_P(MidFight, AMonsterCardMayBeDroppedOnAnyPartOfTheBoard) {
  model.pick_up(pony);
  must(model.drop(std::nullopt));
  EXPECT_FALSE(model.chosen());
  model.pick_up(pony);
  must(model.drop(rat));
  EXPECT_EQ(last_move(), Move::summon(pony));
}

TEST_P(MidFight, AMoveThatCannotBeStoredIsNotShown) {
  tap({pony});
  match->disk_is_full = true;
  EXPECT_TRUE(test::fails(model.tap(Control::board), ErrorCode::disk_full, "full"));
  EXPECT_TRUE(model.caught_up());
  match->disk_is_full = false;
  tap({Control::board});
  EXPECT_EQ(last_move(), Move::summon(pony));
}

TEST_P(MidFight, ThePlayerWaitsUntilTheRivalsTurnHasBeenShown) {
  must(model.tap(Control::end_turn));
  must(model.play(Move::attack(0, own_hero)));
  must(model.play(Move::end_turn()));
  EXPECT_FALSE(model.can_act());
  EXPECT_EQ(model.shown().at(own_hero).life, 30);
  catch_up(model);
  EXPECT_TRUE(model.can_act());
  EXPECT_EQ(model.shown().at(own_hero).life, 29);
}

TEST_P(MidFight, TheLogNamesNoCardInTheRivalsHand) {
  std::string log;
  for (const LogLine& line : model.log()) log += line.text;
  EXPECT_THAT(log, HasSubstr("Mud Pie"));
  EXPECT_THAT(log, ::testing::Not(HasSubstr("Yeti")));
}

TEST_P(MidFight, GivingUpInTheRivalsTurnLosesAndIsRecordedOnce) {
  tap({Control::end_turn});
  must(model.give_up());
  must(model.give_up());
  must(model.settle());
  EXPECT_EQ(match->fight().state().winner(), rival_hero.seat);
  EXPECT_EQ(match->times_finished, 1);
}

using Fighting = test::NewPlayer;

// Whatever is chosen already, the finger leads to any legal move in a few taps.
TEST_F(Fighting, EveryLegalMoveCanBeTappedAndEveryEventHasItsCue) {
  std::set<Move::Kind> kinds;
  const std::vector<cards::BuiltInDeck>& enemies = cards::enemy_decks();
  for (std::uint64_t seed = 0; seed < 2 * enemies.size(); ++seed) {
    SCOPED_TRACE(seed);
    Rng rng(seed);
    const cards::Deck& deck = enemies[seed / 2].deck;
    const cards::Rules rules = seed % 2 == 0 ? cards::Rules::classic : cards::Rules::standard;
    auto stacked = std::make_unique<test::StackedMatch>(fight::Setup{{{deck, deck}}, seed, {.rules = rules}});
    const fight::Fight& fight = stacked->fight();
    FightModel model(std::move(stacked));
    for (catch_up(model); !fight.state().over(); catch_up(model)) {
      const fight::MoveList legal = fight.legal_moves();
      const Move move = legal[static_cast<int>(rng.below(legal.size()))];
      if (model.rival_to_move()) {
        must(model.play(move));
        continue;
      }
      const std::vector<Spot> spots = every_spot(model);
      model.pick_up(spots[rng.below(spots.size())]);
      model.advise(move);
      const std::size_t before = fight.moves().size();
      for (int taps = 0; fight.moves().size() == before; ++taps) {
        ASSERT_LT(taps, 4);
        must(model.tap(model.pointed_at().value()));
      }
      ASSERT_EQ(fight.moves().back(), move);
      kinds.insert(move.kind);
    }
    for (const fight::Event& event : model.sight().events) {
      const Cue cue = cue_for(event, Seat::a);
      ASSERT_GE(cue.lasts, cue.holds);
      ASSERT_TRUE(cue.sound.empty() || std::ranges::count(art::sounds(), cue.sound, &art::Sound::id) == 1)
          << cue.sound;
    }
  }
  EXPECT_EQ(kinds.size(), 6);
}

TEST_F(Fighting, TheLessonLetsOnlyItsMovesThroughEndsInAWinAndPaysOnce) {
  for (const int pay : {progress::tutorial_money, 0}) {
    FightModel model(std::make_unique<Lesson>(player));
    for (catch_up(model); !model.shown().over(); catch_up(model)) {
      if (model.rival_to_move()) {
        must(model.play(model.rival_thought()({})));
        continue;
      }
      const Spot intended = model.pointed_at().value();
      const fight::State before = model.state();
      for (const Spot& spot : every_spot(model)) {
        if (spot != intended) must(model.tap(spot));
      }
      ASSERT_EQ(model.state(), before);
      ASSERT_EQ(model.pointed_at(), intended);
      must(model.tap(intended));
    }
    EXPECT_EQ(model.shown().winner(), model.seat());
    EXPECT_EQ(model.money_won(), pay);
    using Kind = fight::Event::Kind;
    std::set<Kind> taught;
    for (const LogLine& line : model.log()) taught.insert(line.event.kind);
    EXPECT_THAT(taught, ::testing::IsSupersetOf({Kind::struck_back, Kind::triggered, Kind::sacrificed}));
    EXPECT_FALSE(taught.contains(Kind::tired));
  }
  EXPECT_EQ(must(device::Collection(player).money()), progress::tutorial_money);
}

TEST_F(Fighting, HintsNeverSpendLifeOnStarsThatGoUnused) {
  int sacrifices = 0;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    PracticeModel practice(player);
    practice.rules = cards::Rules::classic;
    FightModel model(std::make_unique<ComputerMatch>(player, must(practice.start(seed))));
    const fight::State& state = model.state();
    while (!state.over() && state.turn < 7) {
      const bool own = !model.rival_to_move();
      const Move move = (own ? model.hint_thought() : model.rival_thought())({});
      if (own && move == Move::end_turn() && state.sacrifices > 0) {
        EXPECT_EQ(state.stars, 0) << "seed " << seed;
      }
      sacrifices += own && move == Move::sacrifice() ? 1 : 0;
      must(model.play(move));
    }
  }
  EXPECT_GT(sacrifices, 0);
}

TEST_F(Fighting, TheScreenIsGivenNoCardOfTheRivalsBeforeItIsPlayed) {
  const test::StackedMatch::Ids own{"piglet", "yeti", "spark", "honey-bear"};
  test::StackedMatch match(own, {"cellar-rat", "mud-pie", "yeti", "spark", "seahorse"});
  must(match.play(Move::summon(CardId{0})));
  match.pass_until(3);
  const fight::Sight& sight = match.sight();
  EXPECT_EQ(sight.card(Seat::b, CardId{0}).id, "cellar-rat");
  EXPECT_EQ(std::ranges::count(sight.cards[Seat::b], cards::Card{}), fight::card_id_count - 1);
  for (const fight::Event& event : sight.events) {
    EXPECT_TRUE(event.after.sides[Seat::b].hand.empty());
    EXPECT_TRUE(event.place.seat == Seat::a || event.card == CardId{0});
  }
}

TEST_F(Fighting, AFightIsStandardUnlessAskedAndAStoredOneKeepsItsRules) {
  PracticeModel practice(player);
  EXPECT_TRUE(must(practice.start(1)).fight.state().is_standard());
  practice.rules = cards::Rules::classic;
  const device::SavedFight classic = must(practice.start(1));
  const device::SavedFight resumed = must(device::Fights(player).start(classic.occasion, classic.enemy, 2));
  EXPECT_EQ(resumed.fight.state().rules, cards::Rules::classic);
  EXPECT_EQ(resumed.fight.record(), classic.fight.record());
}

TEST_F(Fighting, TheComputerKeepsItsPortraitAndThePlayerIsShownAsTheirHero) {
  const FightModel model(std::make_unique<ComputerMatch>(player, must(PracticeModel(player).start(1))));
  EXPECT_EQ(model.portrait_of(device::enemy_seat, model.match().rival()), cards::enemy_decks()[0].picture);
  EXPECT_EQ(model.portrait_of(device::player_seat, {"Mia", "stoat"}),
            cards::find_hero(cards::starter_deck().hero)->picture);
}

TEST_F(Fighting, APracticeFightGoesOnWithItsTableAndItsLog) {
  PracticeModel practice(player);
  FightModel first(std::make_unique<ComputerMatch>(player, must(practice.start(7))));
  while (first.state().turn < 5)
    must(first.play((first.rival_to_move() ? first.rival_thought()({}) : Move::end_turn())));
  catch_up(first);

  must(practice.refresh());
  const FightModel second(std::make_unique<ComputerMatch>(player, practice.unfinished().value()));
  EXPECT_EQ(second.shown(), first.shown());
  EXPECT_EQ(second.log().size(), first.log().size());

  practice.level = 2;
  const device::SavedFight fresh = must(practice.start(8));
  EXPECT_TRUE(fresh.fight.moves().empty());
  EXPECT_EQ(fresh.enemy.level, ai::Level::hard());
}

}  // namespace
}  // namespace mythtrail::screens
