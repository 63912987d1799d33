// A sealed deck as its owner and as the rival hold it, when the discards become the new pile.
#include "game/rules/duel/sealed_deck.h"
#include "proto/game/duel.pb.h"
#include "tests/duel/playground.h"

namespace mythtrail::device {
namespace {

// Slots 0 to 2 have been played, and lie in the discards.
class Reshuffling : public ::testing::Test {
 protected:
  Reshuffling() {
    own.know(pack);
    for (duel::SealedDeck* deck : {&own, &seen}) must(deck->commit(pack.commitments()));
    for (const fight::CardId slot : discards) must(open(slot));
  }

  Result<> open(fight::CardId slot) {
    pb::DuelStep::Opening opening;
    own.write_opening(slot, opening);
    must(own.open(slot, opening));
    return seen.open(slot, opening);
  }

  const fight::CardSet discards = duel::first_slots(3);
  duel::Pack pack = duel::Pack::shuffled({}, cards::starter_deck().cards);
  duel::SealedDeck own;
  duel::SealedDeck seen;
};

TEST_F(Reshuffling, HidesWhereTheDiscardsWent) {
  std::set<duel::Order> orders;
  for (int i = 0; i < 100; ++i) {
    duel::Order order = duel::first_order();
    duel::Pack::shuffled(sync::recast<sync::Key>(sync::hash({std::to_string(i)})), {})
        .reshuffle(1, discards, discards, order);
    orders.insert(order);
  }
  EXPECT_EQ(orders.size(), 6);
}

TEST_F(Reshuffling, OneCardInEverySlotIsCaughtInPlayOrAtTheEnd) {
  const duel::Salt salt;
  const Bytes one = duel::commitment(salt, fight::CardId{1}).copy();
  must(seen.reshuffle(discards, one + one + one));
  seen.turn_over();
  pb::DuelStep::Opening opening;
  opening.set_salt(salt.copy());
  opening.set_again(1);
  must(seen.open(fight::CardId{0}, opening));
  EXPECT_TRUE(fails(seen.open(fight::CardId{2}, opening), ErrorCode::forged,
                    "not left among their shuffled discards"));
  EXPECT_TRUE(fails(seen.audit(pack.encoded()), ErrorCode::forged, "stacked their deck"));
  must(own.audit(pack.encoded()));
}

}  // namespace
}  // namespace mythtrail::device
