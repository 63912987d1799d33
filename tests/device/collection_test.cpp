// Cards, decks and fights on one device.
#include <algorithm>

#include "game/device/cards/decks.h"
#include "game/device/cards/statistics.h"
#include "game/device/cards/wanderers.h"
#include "game/device/settings.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/progress/rewards.h"
#include "tests/device/devices.h"

namespace mythtrail::device {
namespace {

class OneDevice : public Devices {
 protected:
  void restart() { ana = must(Device::open(file)); }

  std::filesystem::path file = new_file();
  Device ana = must(Device::create(file, {"Ana"}));
  const cards::Deck& starter = cards::starter_deck();
};

TEST_F(OneDevice, AnImpossibleCardOrDeckIsRefusedWithItsReason) {
  const auto revision = must(ana.revision());
  const cards::Card giant{.id = "giant", .name = "Giant", .kind = cards::Monster{20, 20}};
  const cards::Card stranger{.id = "imp", .name = "Imp", .kind = cards::Monster{1, 1}};
  const auto granted = Collection(ana).grant({.money = 5, .cards = {giant}});
  ASSERT_FALSE(granted);
  EXPECT_EQ(granted.error(), cards::check(giant).error());
  EXPECT_EQ(Decks(ana).create({"Giants", {giant}}).error(), granted.error());
  EXPECT_TRUE(fails(Decks(ana).create({"Imps", {stranger}}), ErrorCode::refused, "you own 0"));
  EXPECT_TRUE(
      fails(Decks(ana).create({"Big", std::vector(31, starter.cards[0])}), ErrorCode::refused, "at most 30"));
  EXPECT_TRUE(fails(Decks(ana).create({" ", starter.cards}), ErrorCode::invalid, "cannot be empty"));
  EXPECT_EQ(must(ana.revision()), revision);
}

TEST_F(OneDevice, TheLastCompleteDeckCanBeNeitherDeletedNorEmptied) {
  const DeckId first = must(Decks(ana).chosen()).id;
  must(Decks(ana).create({"Unfinished", {starter.cards[0]}}));
  EXPECT_TRUE(fails(Decks(ana).erase(first), ErrorCode::refused, "last complete deck"));
  EXPECT_TRUE(fails(Decks(ana).save({first, {"Empty", {}}}), ErrorCode::refused, "last complete deck"));
  const DeckId second = must(Decks(ana).create({"Second", starter.cards}));
  must(Decks(ana).erase(first));
  EXPECT_EQ(must(Decks(ana).chosen()).id, second);
}

TEST_F(OneDevice, TheCollectionIsSearchedAndKeepsARewardsOwnPicture) {
  const cards::Card imp{"imp", "Élan Imp", "imp.png", "Rings bells.", cards::Monster{9, 1}};
  must(Collection(ana).grant({.cards = {imp}, .pictures = {{"imp.png", "pixels"}}}));
  EXPECT_EQ(must(Collection(ana).cards({.words = "BELLS élan", .stars = 5, .rules = cards::Rules::classic})),
            (std::vector<OwnedCard>{{key_of(imp), imp, 1, true}}));
  EXPECT_TRUE(must(Collection(ana).cards({.words = "élan", .type = CardFilter::Type::spell})).empty());
  EXPECT_TRUE(must(Collection(ana).cards({.words = "élan", .duel_legal = true})).empty());
  EXPECT_EQ(must(Collection(ana).picture(key_of(imp))), "pixels");
  EXPECT_EQ(must(Collection(ana).picture(key_of(starter.cards[0]))), std::nullopt);
}

TEST_F(OneDevice, ASearchForCardsTakesAnyApostropheOrDash) {
  const cards::Card cat{"cat", "Miller's Half-Cat", "", "", cards::Monster{2, 3}};
  must(Collection(ana).grant({.cards = {cat}}));
  EXPECT_EQ(must(Collection(ana).cards({.words = "miller’s half–cat"})),
            (std::vector<OwnedCard>{{key_of(cat), cat, 1, true}}));
}

TEST_F(OneDevice, ADeckKeepsItsHeroOnEveryDevice) {
  const std::string& hero = cards::heroes().back().id;
  const DeckId id = must(Decks(ana).create({"Led", starter.cards, hero}));
  EXPECT_TRUE(
      fails(Decks(ana).save({id, {"Led", starter.cards, "nobody"}}), ErrorCode::not_found, "no hero"));
  Device phone = twin_of(ana);
  EXPECT_EQ(must(Decks(phone).get(id)).deck.hero, hero);
}

TEST_F(OneDevice, TheLatestFindsAreNewAndAFurtherCopyIsNoFind) {
  EXPECT_TRUE(must(Collection(ana).cards({.only_new = true})).empty());
  const auto numbered = [](int number) {
    return cards::Card{.id = std::to_string(number), .name = "Imp", .kind = cards::Monster{1, 1}};
  };
  for (int number = 0; number <= new_card_count; ++number)
    must(Collection(ana).grant({.cards = {numbered(number)}}));
  must(Collection(ana).grant({.cards = {numbered(0), starter.cards[0]}}));
  Device phone = twin_of(ana);
  const std::vector<OwnedCard> found = must(Collection(phone).cards({.only_new = true}));
  EXPECT_EQ(found.size(), new_card_count);
  EXPECT_EQ(std::ranges::count(found, numbered(0), &OwnedCard::card), 0);
  EXPECT_EQ(std::ranges::count(found, starter.cards[0], &OwnedCard::card), 0);
}

TEST_F(OneDevice, SettingsSurviveARestartAndStayOnTheDevice) {
  constexpr Setting<int> text_size{"text size", 100};
  must(Settings(ana).set(text_size, 150));
  restart();
  Device phone = twin_of(ana);
  EXPECT_EQ(must(Settings(ana).get(text_size)), 150);
  EXPECT_EQ(must(Settings(phone).get(text_size)), 100);
}

TEST_F(OneDevice, AnEnemysLevelKeepsTheNumberThatTheFirstReleaseStored) {
  must(Fights(ana).start(Occasion::practice(), must(Enemy::built_in("wolf-pack", ai::Level::hard())), 1));
  const auto stored = [](sync::Database& db) -> Result<int> {
    return db.value<int>("SELECT method FROM fights").value();
  };
  EXPECT_EQ(must(ana.replica().read(stored)), 2);
}

TEST_F(OneDevice, AFightGoesOnAfterARestartAndCountsOnce) {
  const Enemy enemy = must(Enemy::built_in(cards::enemy_decks()[0].id, ai::Level::easy()));
  SavedFight saved = must(Fights(ana).start(Occasion::practice(), enemy, 1));
  for (int move = 0; move < 6; ++move) must(Fights(ana).play(saved, saved.fight.legal_moves()[0]));
  EXPECT_TRUE(fails(Fights(ana).finish(saved.occasion), ErrorCode::refused, "not over"));

  restart();
  EXPECT_EQ(must(Fights(ana).unfinished()), std::vector{Occasion::practice()});
  SavedFight resumed = must(Fights(ana).start(Occasion::practice(), enemy, 2));
  EXPECT_EQ(resumed.fight.record(), saved.fight.record());
  EXPECT_EQ(resumed.history.size(), saved.history.size());
  EXPECT_EQ(resumed.enemy.level, enemy.level);

  must(Fights(ana).play(resumed, fight::Move::give_up(enemy_seat)));
  restart();
  EXPECT_TRUE(must(Fights(ana).finish(resumed.occasion)).won);
  EXPECT_TRUE(fails(Fights(ana).finish(resumed.occasion), ErrorCode::not_found, "no such fight"));
  EXPECT_EQ(must(statistics(ana)).fights_started, 1);
  EXPECT_EQ(must(statistics(ana)).fights_won, 1);
  EXPECT_EQ(must(statistics(ana)).money, 0);
}

TEST_F(OneDevice, AWanderingEnemyPaysOnceEvenIfTwoDevicesBeatIt) {
  const geo::Point park{48.2, 16.37};
  Device phone = twin_of(ana);
  Device ben = player("Ben");
  const Encounter near = must(Wanderers(ana).near(park, 2000)).at(0);
  const Encounter bens = must(Wanderers(ben).near(park, 2000)).at(0);
  EXPECT_EQ(bens.at, near.at);
  EXPECT_NE(bens.occasion, near.occasion);
  EXPECT_TRUE(fails(Wanderers(ana).challenge(near, {geo::moved(near.at, {100, 0})}, 1), ErrorCode::refused,
                    "100 m away"));

  for (Device* device : {&ana, &phone}) {
    SavedFight saved = must(Wanderers(*device).challenge(near, {near.at}, 1));
    must(Fights(*device).play(saved, fight::Move::give_up(enemy_seat)));
    EXPECT_EQ(must(Fights(*device).finish(saved.occasion)).money, progress::wanderer_money(near.enemy.level));
  }
  meet(ana, phone);
  EXPECT_EQ(must(Collection(ana).money()), progress::wanderer_money(near.enemy.level));
  EXPECT_NE(must(Wanderers(ana).near(park, 2000)).at(0).at, near.at);
  EXPECT_TRUE(fails(Wanderers(ana).challenge(near, {near.at}, 1), ErrorCode::refused, "already beaten"));
}

TEST_F(OneDevice, EachBeatenWandererMakesWayForAnotherAndAHarderOnePaysMore) {
  std::map<int, ai::Level> level_by_pay;
  for (int wins = 0; wins < 100 && level_by_pay.size() < 3; ++wins) {
    const Encounter next = must(Wanderers(ana).near({48.2, 16.37}, 1500)).at(0);
    SavedFight saved = must(Wanderers(ana).challenge(next, {next.at}, 1));
    must(Fights(ana).play(saved, fight::Move::give_up(enemy_seat)));
    level_by_pay[must(Fights(ana).finish(saved.occasion)).money] = next.enemy.level;
  }
  std::vector<ai::Level> levels;
  levels.reserve(level_by_pay.size());
  for (const auto& [pay, level] : level_by_pay) levels.push_back(level);
  EXPECT_EQ(levels, (std::vector{ai::Level::easy(), ai::Level::medium(), ai::Level::hard()}));
}

TEST(WanderingEnemies, AreAboutOnePerSquareKilometreAnywhereHoweverManyAreBeaten) {
  const auto none = [](const progress::Wanderer&) { return false; };
  const auto the_first = [](const progress::Wanderer& wanderer) { return wanderer.id.ends_with("/0"); };
  for (const geo::Point centre : {geo::Point{0, 0}, {48.2, 16.37}, {-17, 179.999}, {78, -180}, {90, 0}}) {
    const auto first = progress::wanderers_near(centre, 5000, none);
    const auto second = progress::wanderers_near(centre, 5000, the_first);
    EXPECT_NEAR(first.size(), 78.5, 10) << centre.lat;
    EXPECT_NEAR(second.size(), 78.5, 10) << centre.lat;
    EXPECT_NE(first.at(0).at, second.at(0).at);
    EXPECT_EQ(std::ranges::count(first, ai::Level::hard(), &progress::Wanderer::level), 0);
    // A friend some way off sees the same one.
    const auto seen = progress::wanderers_near(geo::moved(second.back().at, {300, -400}), 501, the_first);
    EXPECT_EQ(std::ranges::count(seen, second.back()), 1) << centre.lat;
  }
}

}  // namespace
}  // namespace mythtrail::device
