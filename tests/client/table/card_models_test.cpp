#include <gmock/gmock.h>

#include <set>

#include "client/screens/play/cards/collection_model.h"
#include "client/screens/play/cards/deck_model.h"
#include "client/screens/play/cards/market_model.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"
#include "game/rules/progress/rewards.h"
#include "tests/client/table/new_player.h"

namespace mythtrail::screens {
namespace {

using test::fails;
using test::must;
using Collecting = test::NewPlayer;

TEST_F(Collecting, EveryCardOfTheGameIsOwnedOrStillToFind) {
  must(device::Collection(player).grant(
      {.cards = {{.id = "own", .name = "Own", .kind = cards::Monster{1, 1}}}}));
  CollectionModel model(player);
  must(model.refresh());
  const std::set<cards::Card> starters(cards::starter_deck().cards.begin(),
                                       cards::starter_deck().cards.end());
  EXPECT_EQ(model.found(), starters.size());
  EXPECT_EQ(model.owned().size(), starters.size() + 1);
  EXPECT_EQ(model.missing().size(), cards::built_in_cards().size() - starters.size());
}

TEST_F(Collecting, FiltersCombineAndCoverMissingCards) {
  CollectionModel model(player);
  must(model.refresh());
  const int found = model.found();
  for (const auto& shown : {&CollectionModel::owned, &CollectionModel::missing}) {
    model.filter = {};
    const device::OwnedCard last = (model.*shown)().back();
    model.filter = {.words = " " + last.card.story,
                    .stars = cards::stars(last.card, cards::Rules::standard),
                    .tribe = cards::design_of(last.card).tribe};
    EXPECT_EQ((model.*shown)(), std::vector{last});
    model.filter.tribe = model.filter.tribe == cards::Tribe::sea ? cards::Tribe::fire : cards::Tribe::sea;
    EXPECT_TRUE((model.*shown)().empty());
  }
  EXPECT_EQ(model.found(), found);
}

TEST_F(Collecting, EachEditOfADeckIsStoredAndARefusedOneChangesNothing) {
  const device::DeckId id = must(DeckModel::create(player));
  DeckModel model(player, id);
  must(model.refresh());
  const device::OwnedCard pony = must(device::Collection(player).find("wild-pony"));
  for (int copy = 0; copy < pony.copies; ++copy) must(model.add(pony.card));
  EXPECT_TRUE(fails(model.add(pony.card), ErrorCode::refused, "you own"));
  EXPECT_FALSE(model.rename("  "));
  must(model.set_hero(cards::heroes().back()));
  must(model.rename("<b>Ponies</b>"));
  EXPECT_EQ(model.copies_of(pony.key), pony.copies);
  must(model.remove(pony.card));
  EXPECT_EQ(
      must(device::Decks(player).get(id)).deck,
      (cards::Deck{"<b>Ponies</b>", std::vector(pony.copies - 1, pony.card), cards::heroes().back().id}));
}

TEST_F(Collecting, FillingUpKeepsThePicksAndTakesCheapAndDearCards) {
  must(device::Collection(player).grant({.cards = cards::built_in_cards()}));
  DeckModel model(player, must(DeckModel::create(player)));
  must(model.refresh());
  const cards::Card& pick = *cards::find_card("toadstool");
  must(model.add(pick));
  must(model.fill_up());
  EXPECT_EQ(model.size(), cards::min_deck_size);
  EXPECT_GE(model.copies_of(device::key_of(pick)), 1);
  EXPECT_LE(cards::stars(model.rows().front().card, cards::Rules::standard), 2);
  EXPECT_GE(cards::stars(model.rows().back().card, cards::Rules::standard), 6);
}

TEST_F(Collecting, NewDecksGetNamesOfTheirOwn) {
  const device::DeckId first = must(DeckModel::create(player));
  must(DeckModel::create(player));
  must(device::Decks(player).erase(first));
  must(DeckModel::create(player));
  std::set<std::string> names;
  for (const auto& owned : must(device::Decks(player).list())) names.insert(owned.deck.name);
  EXPECT_EQ(names.size(), 3);
}

TEST_F(Collecting, ABoostersCardsAreOwnedBeforeTheyAreTurnedOver) {
  device::Collection collection(player);
  must(collection.grant({.money = progress::booster_price + 30}));
  const auto before = must(collection.card_count());
  MarketModel model(player);
  must(model.buy());
  EXPECT_EQ(model.unopened(), 1);
  EXPECT_EQ(model.money_lacking(), progress::booster_price - 30);
  EXPECT_FALSE(model.buy());

  must(model.open());
  EXPECT_EQ(must(collection.card_count()), before + progress::cards_in_a_booster);
  for (std::size_t index = 0; index < model.finds().size(); ++index) {
    EXPECT_FALSE(model.all_face_up());
    model.turn_over(index);
  }
  EXPECT_TRUE(model.all_face_up());
  EXPECT_EQ(model.unopened(), 0);
}

}  // namespace
}  // namespace mythtrail::screens
