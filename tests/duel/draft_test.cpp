// Offers, the computer's picks, and drafts between honest devices.
#include <set>

#include "game/rules/cards/standard.h"
#include "game/rules/draft/drafter.h"
#include "game/rules/progress/deck_building.h"
#include "tests/duel/playground.h"

namespace mythtrail::device {
namespace {

int cheap_cards_in(const cards::Deck& deck) {
  const progress::CostCurve curve = progress::cost_curve(deck.cards);
  return curve[0] + curve[1] + curve[2];
}

std::ptrdiff_t spells_in(const cards::Deck& deck) {
  return std::ranges::count_if(deck.cards,
                               [](const auto& card) { return !cards::design_of(card).is_monster; });
}

TEST(Offers, HoldNoCardTwiceAndGiveAPlayableDeckWhateverIsPicked) {
  std::set<const cards::Card*> ever;
  for (int seed = 0; seed < 100; ++seed) {
    Rng rng(seed);
    drafting::Draft draft{drafting::offers(rng)};
    std::set<const cards::Card*> offered;
    for (const drafting::Offer& offer : draft.offers) offered.insert(offer.begin(), offer.end());
    EXPECT_EQ(offered.size(), 3 * drafting::offer_count);
    ever.merge(offered);

    while (!draft.done()) draft.take(rng.below(draft.choices()));
    must(cards::check_for_duel(draft.deck, cards::Pool::built_in));
    EXPECT_GE(cheap_cards_in(draft.deck), 6);
    EXPECT_GE(spells_in(draft.deck), 2);
    EXPECT_LE(spells_in(draft.deck), 10);
  }
  EXPECT_GE(ever.size(), cards::built_in_cards().size() * 9 / 10);
}

TEST(ComputerDrafter, PrefersKinAndPicksTheHeroOfItsTribe) {
  const auto monster = [](std::uint8_t attack, cards::Tribe tribe, cards::Abilities abilities = {}) {
    cards::Card card{"made", "Made"};
    cards::set_design(card, {true, attack, 2, tribe, {}, abilities});
    return card;
  };
  using enum cards::Tribe;
  const cards::Ability with_kin{cards::Trigger::arrives_to_kin, cards::Effect::damage, 1,
                                cards::Target::rival_hero};
  const std::array offered{monster(2, sea, {with_kin}), monster(2, fire, {with_kin}),
                           monster(2, night, {with_kin})};
  const std::vector taken(6, monster(2, fire));
  for (int seed = 0; seed < 10; ++seed) {
    Rng rng(seed);
    EXPECT_EQ(drafting::computer_pick({offered.data(), &offered[1], &offered[2]}, taken, rng), 1);
    const cards::Deck deck = drafting::computer_deck(drafting::offers(rng), rng);
    must(cards::check_for_duel(deck, cards::Pool::built_in));
    for (const cards::Hero& other : cards::heroes()) {
      EXPECT_GE(drafting::count_of(cards::find_hero(deck.hero)->tribe, deck.cards),
                drafting::count_of(other.tribe, deck.cards));
    }
  }
}

class Drafts : public Playground {
 protected:
  void restore_backup(const Bytes& deck) {
    must(ana.device->replica().write([&](sync::Transaction& it) -> Result<> {
      it.db().script("DELETE FROM duel_records WHERE number > 2");
      it.db().run("UPDATE duels SET deck = ?", sync::Binary{deck});
      return {};
    }));
    ana.restart();
  }

  Player& ana = enter("Ana");
  Player& ben = enter("Ben");
  const DuelOptions drafted{.format = DuelFormat::draft};
};

TEST_F(Drafts, BothGetTheSameOffersAndPlayWhatTheyPicked) {
  begin(ana, ben, drafted);
  const drafting::Offers offers = ana.duel()->draft.value().offers;
  EXPECT_EQ(ben.duel()->draft.value().offers, offers);
  EXPECT_FALSE(ana.duel()->may_move || ben.duel()->may_move);
  EXPECT_TRUE(fails(ana.arena->handle(PlayMove{ana.duel()->id, fight::Move::end_turn()}, now),
                    ErrorCode::refused, "not your turn"));
  EXPECT_TRUE(
      fails(ana.arena->handle(DraftPick{ana.duel()->id, 0, 3}, now), ErrorCode::refused, "not offered"));
  ask(ana, DraftPick{ana.duel()->id, 1, 0});
  EXPECT_EQ(ana.duel()->draft->picks(), 0);

  draft(ben, 2);
  EXPECT_FALSE(ben.duel()->fight.has_value());
  draft(ana, 1);
  const cards::Deck bens = ben.duel()->fight.value().setup().decks[fight::Seat::b];
  for (const drafting::Offer& offer : offers) EXPECT_EQ(std::ranges::count(bens.cards, *offer[2]), 1);
  EXPECT_EQ(bens.hero, cards::heroes()[2].id);
  play_out(ana, ben);
  EXPECT_EQ(ana.duel()->outcome->ending, DuelEnding::played_out);

  ask(ana, Rematch{ana.duel()->id});
  ask(ben, Accept{ana.id});
  EXPECT_NE(ben.duel()->draft.value().offers, offers);
  EXPECT_EQ(ana.duel()->draft->picks() + ben.duel()->draft->picks(), 0);
}

TEST_F(Drafts, PicksAreMadeOfflineAndSurviveARestart) {
  begin(ana, ben, drafted);
  draft(ana, 1, 7);
  const cards::Deck so_far = ana.duel()->draft->deck;
  ana.restart();
  ana.arena->use(nullptr);
  EXPECT_EQ(ana.duel()->draft.value().deck, so_far);
  draft(ana);
  draft(ben);
  ana.wire.take_events();  // His calls while she was offline.
  ana.restart();
  pump();
  EXPECT_TRUE(ana.duel()->fight && ben.duel()->fight);
}

TEST_F(Drafts, ADeviceRestoredFromABackupFindsItsLaterPicksInItsOwnSeals) {
  begin(ana, ben, drafted);
  draft(ana, 0, 3);
  const Bytes backed_up = must(ana.device->replica().read(
      [](sync::Database& db) -> Result<Bytes> { return db.column<Bytes>("SELECT deck FROM duels").at(0); }));
  draft(ana, 2);
  draft(ben);
  const cards::Deck sealed = ana.duel()->fight->setup().decks[fight::Seat::a];
  restore_backup(backed_up);
  EXPECT_EQ(ana.duel()->draft.value().picks(), 3);
  pump();
  ana.restart();
  pump();
  EXPECT_EQ(ana.duel()->fight.value().setup().decks[fight::Seat::a], sealed);
  give_up(ben);
  EXPECT_EQ(ana.duel()->outcome->words, "Ben gave up, so you win.");
}

TEST_F(Drafts, ARestoredInviterLiftsAVeilThatSheDoesNotRemember) {
  begin(ana, ben, drafted);
  draft(ana, 2);
  restore_backup("");
  EXPECT_EQ(ana.duel()->draft.value().picks(), 0);
  pump();
  draft(ben);
  EXPECT_EQ(ben.duel()->fight.value().setup().decks[fight::Seat::a].hero, cards::heroes()[2].id);
  EXPECT_FALSE(ben.duel()->outcome.has_value());
}

TEST_F(Drafts, GivingUpInTheDraftCounts) {
  const GroupId group = found(ana, {&ben});
  begin(ana, ben, {.group = group, .format = DuelFormat::draft});
  draft(ana, 0, 5);
  give_up(ben);
  EXPECT_FALSE(ana.duel()->draft.has_value());
  EXPECT_EQ(ladder_of(ana, group), (Rows{"Ana 1", "Ben 0"}));
}

TEST_F(Drafts, ATimerFinishesThem) {
  begin(ana, ben, {.turn_time = shortest_turn_time, .format = DuelFormat::draft});
  draft(ana, 1, 5);
  now += draft_time - std::chrono::seconds(1);
  pump();
  EXPECT_EQ(ana.duel()->draft.value().picks(), 5);
  const cards::Deck so_far = ana.duel()->draft->deck;
  now += std::chrono::seconds(1);
  pump();
  const cards::Deck whole = ana.duel()->fight.value().setup().decks[fight::Seat::a];
  for (const cards::Card& card : so_far.cards) EXPECT_EQ(std::ranges::count(whole.cards, card), 1);
  EXPECT_EQ(ana.duel()->fight.value().state().turn, 1);
  EXPECT_EQ(ana.duel()->turn_ends, now + shortest_turn_time);
}

}  // namespace
}  // namespace mythtrail::device
