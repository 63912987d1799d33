// One player on two devices that are out of touch.
#include <algorithm>

#include "game/device/cards/decks.h"
#include "game/device/cards/market.h"
#include "game/device/cards/statistics.h"
#include "game/rules/cards/catalog.h"
#include "tests/device/devices.h"

namespace mythtrail::device {
namespace {

class TwoDevices : public Devices {
 protected:
  // Syncs them, and returns the statistics on which they then agree.
  Statistics settle() {
    meet(tablet, phone);
    EXPECT_EQ(must(statistics(tablet)), must(statistics(phone)));
    EXPECT_EQ(must(Collection(tablet).cards()), must(Collection(phone).cards()));
    EXPECT_EQ(must(Decks(tablet).list()), must(Decks(phone).list()));
    return must(statistics(tablet));
  }

  Device tablet = player("Ana");
  Device phone = twin_of(tablet);
  const cards::Deck& starter = cards::starter_deck();
  const std::int64_t starter_cards = std::ssize(starter.cards);
};

TEST_F(TwoDevices, TheStarterCardsAndDeckCountOnce) {
  EXPECT_EQ(settle(), (Statistics{.cards = starter_cards, .decks = 1}));
  EXPECT_EQ(must(Profiles(phone).mine()).name, "Ana");
}

TEST_F(TwoDevices, OneRewardCountsOnceWithTheLargerSumAndTheLargerCountOfEachCard) {
  const cards::Card imp{.id = "imp", .name = "Imp", .kind = cards::Monster{1, 1}};
  const cards::Card elf{.id = "elf", .name = "Elf", .kind = cards::Monster{2, 2}};
  must(Collection(tablet).grant({"quest/bell", 95, 1, {imp, imp}, {{Deed::quest_finished, 1}}}));
  must(Collection(phone).grant({"quest/bell", 70, 1, {imp, elf}, {{Deed::quest_finished, 1}}}));
  EXPECT_EQ(
      settle(),
      (Statistics{.money = 95, .cards = starter_cards + 3, .boosters = 1, .decks = 1, .finished_quests = 1}));
  EXPECT_EQ(must(Collection(phone).find("imp")).copies, 2);
  EXPECT_EQ(must(Collection(tablet).find("elf")).copies, 1);
}

TEST_F(TwoDevices, TheSameMoneySpentTwiceBuysTwiceAndLeavesADebt) {
  EXPECT_EQ(must(Collection(tablet).finish_tutorial()), 100);
  settle();
  EXPECT_EQ(must(Collection(phone).finish_tutorial()), 0);
  for (Device* device : {&tablet, &phone}) {
    EXPECT_EQ(must(Market(*device).buy_booster()), 0);
    must(Market(*device).open_booster());
  }
  EXPECT_EQ(settle(), (Statistics{.money = -100, .cards = starter_cards + 6, .decks = 1}));
  EXPECT_TRUE(fails(Market(phone).buy_booster(), ErrorCode::refused, "you owe 100"));
}

TEST_F(TwoDevices, OneBoosterOpenedTwiceGivesTheSameCardsOnce) {
  must(Collection(tablet).grant({.origin = "quest/bell", .boosters = 2}));
  settle();
  const auto first = must(Market(tablet).open_booster());
  const auto second = must(Market(phone).open_booster());
  EXPECT_TRUE(std::ranges::equal(first, second, {}, &DrawnCard::card, &DrawnCard::card));
  EXPECT_EQ(settle(), (Statistics{.cards = starter_cards + 3, .boosters = 1, .decks = 1}));
}

TEST_F(TwoDevices, TheLaterEditOfADeckWins) {
  const DeckId id = must(Decks(tablet).create({"Mine", starter.cards}));
  settle();
  must(Decks(phone).save({id, {"Phone 1", {starter.cards[0]}}}));
  must(Decks(phone).save({id, {"Phone 2", {starter.cards[0]}}}));
  must(Decks(tablet).save({id, {"Tablet", starter.cards}}));
  settle();
  EXPECT_EQ(must(Decks(tablet).get(id)).deck, (cards::Deck{"Phone 2", {starter.cards[0]}}));
}

TEST_F(TwoDevices, DeletingEachOthersLastDeckStillLeavesOne) {
  const DeckId first = must(Decks(tablet).chosen()).id;
  const DeckId second = must(Decks(tablet).create({"Mine", starter.cards}));
  settle();
  must(Decks(tablet).erase(first));
  must(Decks(phone).erase(second));
  EXPECT_EQ(settle().decks, 1);
  EXPECT_TRUE(must(Decks(phone).chosen()).complete());
}

TEST_F(TwoDevices, TheLaterNameWinsAtHomeAndInTheGroup) {
  const Group group = must(Groups(tablet).create("4b"));
  Device ben = player("Ben");
  join(ben, tablet, group);
  settle();
  must(Profiles(phone).change({"Annie"}));
  must(Profiles(phone).change({"Anabel", "yeti"}));
  must(Profiles(tablet).change({"Anna"}));
  settle();
  send(tablet, ben);
  const Profile later{"Anabel", "yeti"};
  EXPECT_EQ(must(Profiles(tablet).mine()), later);
  EXPECT_EQ(must(Profiles(phone).mine()), later);
  EXPECT_EQ(must(Profiles(ben).of(group.id, tablet.player())), later);
}

TEST_F(TwoDevices, AnyMixOfPlayAndPartialSyncEndsInAgreement) {
  Rng rng(7);
  for (int step = 0; step < 80; ++step) {
    Device& device = rng.one_in(2) ? tablet : phone;
    const auto decks = must(Decks(device).list());
    const DeckId deck = decks[rng.below(decks.size())].id;
    // Many of these are refused, as they are in play.
    switch (rng.below(7)) {
      case 0:
        must(
            Collection(device).grant({std::to_string(rng.below(6)), rng.between(0, 300), rng.between(0, 2)}));
        break;
      case 1:
        Market(device).buy_booster();
        break;
      case 2:
        Market(device).open_booster();
        break;
      case 3:
        must(Decks(device).create({std::to_string(step), starter.cards}));
        break;
      case 4:
        Decks(device).save({deck, {std::to_string(step), {}}});
        break;
      case 5:
        Decks(device).erase(deck);
        break;
      default:
        send(device, &device == &tablet ? phone : tablet);
    }
    ASSERT_TRUE(must(Decks(device).chosen()).complete()) << "step " << step;
  }
  EXPECT_GT(settle().cards, starter_cards);
}

}  // namespace
}  // namespace mythtrail::device
