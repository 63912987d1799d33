// Boosters, first wins and filling up a deck.
#include "game/rules/progress/rewards.h"

#include <set>

#include "game/device/cards/collection.h"
#include "game/device/cards/first_wins.h"
#include "game/device/scores/scores.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/standard.h"
#include "game/rules/progress/deck_building.h"
#include "tests/device/devices.h"

namespace mythtrail::device {
namespace {

using Copies = std::map<cards::Card, int>;

Copies starter_copies() {
  Copies owned;
  for (const cards::Card& card : cards::starter_deck().cards) ++owned[card];
  return owned;
}

int boosters_to_a_full_set(Rng rng) {
  Copies owned = starter_copies();
  int opened = 0;
  for (; owned.size() < cards::built_in_cards().size(); ++opened) {
    const std::vector<cards::Card> booster = progress::booster_cards(Rng(rng.next()), owned);
    EXPECT_EQ(std::set(booster.begin(), booster.end()).size(), progress::cards_in_a_booster);
    for (const cards::Card& card : booster) EXPECT_LE(++owned[card], 2) << card.id;
  }
  return opened;
}

TEST(Boosters, GiveOneOfEveryCardWithinSixtyAndNoThirdCopyOnTheWay) {
  std::vector<int> needed(300);
  for (std::size_t player = 0; player < needed.size(); ++player)
    needed[player] = boosters_to_a_full_set(Rng(player));
  std::ranges::sort(needed);
  fmt::print("boosters to a full set: best {}, median {}, worst {}\n", needed.front(),
             needed[needed.size() / 2], needed.back());
  EXPECT_LE(needed.back(), 60);
}

TEST(Boosters, EndWithARareCardAndSeldomWithAnEpicOne) {
  constexpr int count = 400;
  std::map<cards::Rarity, int> last;
  for (int seed = 0; seed < count; ++seed)
    ++last[cards::built_in_facts(progress::booster_cards(Rng(seed), starter_copies()).back())->rarity];
  EXPECT_EQ(last[cards::Rarity::common], 0);
  EXPECT_NEAR(last[cards::Rarity::epic], 0.29 * count, 0.07 * count);
}

TEST(Boosters, CompleteTheSecondCopiesAndThenGoOn) {
  Copies owned;
  for (const cards::Card& card : cards::built_in_cards()) owned[card] = 2;
  EXPECT_EQ(progress::booster_cards(Rng(1), owned).size(), progress::cards_in_a_booster);
  const cards::Card& single = cards::built_in_cards().front();
  owned[single] = 1;
  EXPECT_EQ(std::ranges::count(progress::booster_cards(Rng(1), owned), single), 1);
}

TEST_F(Devices, TheFirstWinOfEachSideGamePaysOnceForAllDevices) {
  Device tablet = player("Ana");
  Device phone = twin_of(tablet);
  must(Scores(tablet).record({.game = "memory"}));
  EXPECT_EQ(must(Collection(tablet).money()), 0);
  for (Device* device : {&tablet, &tablet, &phone})
    must(Scores(*device).record({.game = "memory", .won = true}));
  must(Scores(phone).record({.game = "attention", .won = true}));
  meet(tablet, phone);
  EXPECT_EQ(must(Collection(tablet).money()), 2 * progress::first_game_win_money);
  EXPECT_EQ(must(FirstWins(tablet).take_news()), progress::first_game_win_money);
  EXPECT_EQ(must(FirstWins(tablet).take_news()), 0);
}

TEST(FillingUp, MakesALadderDeckWithACurveAndSomeSpellsForEveryHero) {
  std::vector<cards::Card> spare{{.id = "own", .name = "Own", .kind = cards::Monster{1, 1}}};
  for (const cards::Card& card : cards::built_in_cards()) spare.insert(spare.end(), 3, card);
  for (const cards::Hero& hero : cards::heroes()) {
    const cards::Deck deck = progress::filled_up({.name = "Filled", .hero = hero.id}, spare);
    must(cards::check_for_duel(deck, cards::Pool::built_in));
    EXPECT_EQ(progress::cost_curve(deck.cards), (progress::CostCurve{2, 4, 4, 4, 3, 2, 1})) << hero.id;
    EXPECT_NEAR(std::ranges::count_if(deck.cards, &cards::Card::spell), 5, 1) << hero.id;
    const auto is_kin = [&](const cards::Card& card) { return cards::design_of(card).tribe == hero.tribe; };
    EXPECT_GE(std::ranges::count_if(deck.cards, is_kin), 8) << hero.id;
  }
  EXPECT_EQ(progress::filled_up({}, {spare[0]}).cards.size(), 1);
}

}  // namespace
}  // namespace mythtrail::device
