#include <set>

#include "game/content/art/manifest.h"
#include "game/rules/cards/standard.h"
#include "game/rules/draft/draft.h"
#include "game/rules/expedition/record.h"
#include "proto/game/expedition.pb.h"
#include "tests/expedition/runs.h"
#include "tests/support/results.h"

namespace mythtrail::expedition {
namespace {

using fight::Move;
using test::fails;
using test::must;
using test::own_run;
using test::won_run;

TEST(Trail, HasBossesOfRisingRankAndNoFaceTwiceOrOfAHero) {
  std::set<const Boss*> met;
  std::set<std::string> first_foes;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Foes foes = foes_of(seed);
    EXPECT_EQ(foes, foes_of(seed));
    std::set<std::string> faces;
    for (const cards::Hero& hero : cards::heroes()) faces.insert(hero.picture);
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
      const Foe& foe = foes.at(stage);
      EXPECT_EQ(foe.boss != nullptr ? foe.boss->rank : Rank::plain, stages.at(stage).rank);
      EXPECT_TRUE(faces.insert(foe.picture()).second) << foe.picture();
      EXPECT_NE(art::find_picture(foe.picture()), nullptr);
      EXPECT_LE(foe.life, fight::max_opening_life);
      if (foe.boss != nullptr) met.insert(foe.boss);
    }
    first_foes.insert(foes.front().name());
  }
  EXPECT_EQ(met.size(), bosses().size());
  EXPECT_GE(first_foes.size(), 10U);
}

TEST(Trail, GivesEachHeroASmallDeckOfTheirTribe) {
  for (const cards::Hero& hero : cards::heroes()) {
    int kin = 0;
    int all = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      const cards::Deck deck = starting_deck(seed, hero);
      EXPECT_EQ(deck.hero, hero.id);
      EXPECT_LT(deck.cards.size(), cards::min_deck_size);
      for (const cards::Card& card : deck.cards)
        EXPECT_EQ(cards::built_in_facts(card)->rarity, cards::Rarity::common);
      kin += drafting::count_of(hero.tribe, deck.cards);
      all += static_cast<int>(deck.cards.size());
    }
    EXPECT_GT(2 * kin, all) << hero.id;
  }
}

TEST(Trail, OffersNothingTwice) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const Offers offers = offers_of(seed, cards::heroes()[seed % cards::heroes().size()]);
    std::set<Prize> seen;
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
      for (const Prize& prize : offers.at(stage)) {
        EXPECT_TRUE(seen.insert(prize).second);
        EXPECT_EQ(std::holds_alternative<const Relic*>(prize), stages.at(stage).gift == Gift::relic);
      }
    }
  }
}

TEST(Relics, AnyThreeMakeAHeroThatTheRulesAllow) {
  ASSERT_EQ(std::ranges::count(stages, Gift::relic, &Stage::gift), 3);
  const std::span<const Relic> all = relics();
  for (std::size_t a = 0; a < all.size(); ++a) {
    EXPECT_NE(art::find_picture(all[a].picture), nullptr);
    EXPECT_NE(rules_line(all[a]), "");
    for (std::size_t b = 0; b < a; ++b) {
      for (std::size_t c = 0; c < b; ++c) {
        const std::vector<fight::NamedPerk> held{{"", all[a].perks}, {"", all[b].perks}, {"", all[c].perks}};
        must(fight::combined(held));
        const int life = fight::hero_life + all[a].life + all[b].life + all[c].life;
        EXPECT_TRUE(life > 0 && life <= fight::max_opening_life);
      }
    }
  }
  for (const Boss& boss : bosses()) must(fight::check(boss.perks));
}

TEST(Runs, PicksAndTricksReachTheFightsAndEachWinScores) {
  expedition::Run run = own_run(won_run().seeds().trail);
  for (const Step& step : won_run().steps()) {
    const expedition::Run before = run;
    must(run.take(step));
    const fight::Setup& setup = run.fight().setup();
    const Foe& foe = run.foes().at(before.stage());
    if (const Pick* pick = std::get_if<Pick>(&step)) {
      const Prize prize = before.offer().at(pick->place);
      if (const auto* card = std::get_if<const cards::Card*>(&prize)) {
        EXPECT_EQ(std::ranges::count(setup.decks[own_seat].cards, **card),
                  std::ranges::count(before.deck().cards, **card) + copies_of_a_pick);
      } else {
        const Relic& relic = *std::get<const Relic*>(prize);
        EXPECT_EQ(setup.opening.life[own_seat], before.life() + relic.life);
        for (const cards::Ability& ability : relic.perks.abilities)
          EXPECT_EQ(std::ranges::count(setup.opening.perks[own_seat].abilities, ability), 1);
      }
      EXPECT_EQ(setup.opening.perks[foe_seat], foe.boss != nullptr ? foe.boss->perks : fight::Perks());
    }
    const fight::State& state = run.fight().state();
    EXPECT_TRUE(state.over() || state.to_move == own_seat);
    EXPECT_EQ(run.points() - before.points(),
              state.over() ? stages.at(before.stage()).points + state.sides[own_seat].hero().life : 0);
  }
  EXPECT_EQ(run.phase(), Phase::won);
  EXPECT_EQ(run.points_by_fight().size(), stages.size());
}

TEST(Runs, RefuseWhatIsNotOfferedAndMovesForTheEnemy) {
  expedition::Run run = own_run(1);
  EXPECT_TRUE(fails(run.take(Pick{offer_size}), ErrorCode::refused, "not on offer"));
  EXPECT_TRUE(fails(run.take(Move::end_turn()), ErrorCode::refused, "Take your pick"));
  must(run.take(Pick{2}));
  const Bytes before = record_of(run);
  EXPECT_TRUE(fails(run.take(Pick{0}), ErrorCode::refused, "not on offer"));
  EXPECT_TRUE(fails(run.take(Move::give_up(foe_seat)), ErrorCode::refused, "for your enemy"));
  EXPECT_FALSE(run.take(Move::attack(4, fight::hero_of(foe_seat))).has_value());
  EXPECT_EQ(record_of(run), before);
}

TEST(Runs, EndWithTheFirstLoss) {
  expedition::Run run = own_run(1);
  must(run.take(Pick{0}));
  must(run.take(Move::give_up(own_seat)));
  EXPECT_EQ(run.phase(), Phase::lost);
  EXPECT_EQ(run.wins(), 0U);
  EXPECT_TRUE(fails(run.take(Pick{0}), ErrorCode::refused, "is over"));
}

TEST(Records, ReplayToTheSameEndInSlices) {
  Replay replay = must(Replay::of(record_of(won_run())));
  must(replay.advance(10));
  EXPECT_EQ(replay.run().steps().size(), 10U);
  must(replay.advance());
  EXPECT_TRUE(replay.done());
  EXPECT_EQ(replay.run().points_by_fight(), won_run().points_by_fight());
  EXPECT_EQ(replay.run().fight().state(), won_run().fight().state());
}

TEST(Records, ThatAreMalformedOrTooLongAreRefusedBeforeAnyStep) {
  const auto changed = [](auto change) {
    pb::ExpeditionRecord record;
    record.ParseFromString(record_of(own_run(1)));
    change(record);
    return Replay::of(record.SerializeAsString());
  };
  EXPECT_TRUE(fails(Replay::of("\xFF\xFF"), ErrorCode::damaged, "not the record"));
  EXPECT_TRUE(fails(changed([](auto& it) { it.set_hero("nobody"); }), ErrorCode::damaged, "not the record"));
  EXPECT_TRUE(fails(changed([](auto& it) { it.mutable_steps()->Resize(max_steps + 1, 0); }),
                    ErrorCode::damaged, "not the record"));
  EXPECT_TRUE(
      fails(changed([](auto& it) { it.set_version(version + 1); }), ErrorCode::too_new, "another version"));
}

// Whatever changes this number makes honest records fail on other devices, and so needs a new `version`.
TEST(Version, TheSameStepsGiveTheSameExpeditions) {
  Bytes all;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const cards::Hero& hero = cards::heroes()[seed % cards::heroes().size()];
    const expedition::Run run = played_out(own_run(seed, hero.id), ai::Level::greedy(), seed);
    all += record_of(run) + run.fight().record();
  }
  EXPECT_EQ(std::pair(version, Rng::from(all).next()), std::pair(1U, std::uint64_t{4678134665885667322}));
}

// Wide bounds, which only a broken balance leaves. `mythtrail-bench expedition` has the figures.
TEST(Balance, MediumMostlyPassesTwoFightsAndSometimesWinsAll) {
  constexpr int runs = 60;
  int past_two = 0;
  int won = 0;
  for (std::uint64_t seed = 0; seed < runs; ++seed) {
    const cards::Hero& hero = cards::heroes()[seed % cards::heroes().size()];
    const expedition::Run run = played_out(own_run(seed, hero.id), ai::Level::medium(), seed);
    past_two += run.wins() >= 2 ? 1 : 0;
    won += run.phase() == Phase::won ? 1 : 0;
  }
  EXPECT_GE(past_two, runs * 8 / 10);
  EXPECT_GE(won, runs / 15);
  EXPECT_LE(won, runs * 6 / 10);
}

}  // namespace
}  // namespace mythtrail::expedition
