// Cheats that only the standard rules and drafts allow for. Nothing here depends on what a built-in card
// does.
#include "game/rules/cards/wording.h"
#include "game/rules/files/faults.h"
#include "tests/duel/cheat.h"

namespace mythtrail::device {
namespace {

bool is_a_monster(const cards::Card* card) {
  return cards::design_of(*card).is_monster;
}

cards::Deck all_of(const cards::Card& card) {
  return {"Deck", std::vector(drafting::offer_count, card), cards::heroes().back().id};
}

class StandardCheating : public Cheating {
 protected:
  StandardCheating() { rule = {duel::Format::standard, cards::Pool::built_in}; }

  void summon_until_caught() {
    while (!ana.duel()->outcome) play(next_summons());
  }

  static const cards::Card& a_monster_outside(const drafting::Offers& offers) {
    return *std::ranges::find_if(cards::built_in_cards(), [&](const cards::Card& card) {
      return is_a_monster(&card) && std::ranges::none_of(offers, [&](const drafting::Offer& offer) {
               return std::ranges::count(offer, &card) > 0;
             });
    });
  }

  static std::string named(const cards::Card& card) { return files::quoted(cards::shown_name(card)); }
};

TEST_F(StandardCheating, ChangingHisHeroOnceHeKnowsHers) {
  forge = [](auto&, pb::DuelStep& step) {
    if (step.has_unveiling()) step.mutable_unveiling()->set_hero(cards::heroes().front().id);
  };
  cards::Deck his = drafting::computer_deck(start_draft(), whim);
  his.hero = cards::heroes().back().id;
  seal(his);
  expect_caught("They changed their hero or their deck after choosing.");
}

TEST_F(StandardCheating, LeavingCardsOutOnceHeKnowsHerHero) {
  forge = [](auto&, pb::DuelStep& step) {
    if (step.has_unveiling()) step.mutable_unveiling()->set_deck_size(step.unveiling().deck_size() - 1);
  };
  start(cards::starter_deck());
  expect_caught("They changed their hero or their deck after choosing.");
}

TEST_F(StandardCheating, KeepingHisHeroHiddenAtTheDeal) {
  forge = [](auto&, pb::DuelStep& step) { step.clear_unveiling(); };
  start(cards::starter_deck());
  expect_caught("They signed a move that makes no sense.");
}

TEST_F(StandardCheating, ARematchOnOtherTermsIsTurnedAway) {
  start(cards::starter_deck());
  win_without_a_move();
  const auto is_shown = [&](const std::function<void(duel::Options&)>& change) {
    duel::Options options = end->options;
    options.rematch_of = turns::id_of(terms).copy();
    options.starter = fight::rival_of(end->table.fight().state().starter());
    change(options);
    pb::DuelCall call;
    call.set_invitation(turns::Terms{options.game(), {{mal.id, ana.id}}, {}, options.encoded()}.encoded());
    must(mal.wire.open(ana.id, call.SerializeAsString()));
    pump();
    return !ana.invitations().empty();
  };
  EXPECT_FALSE(is_shown([](duel::Options& it) { it.turn_seconds = shortest_turn_time.count(); }));
  EXPECT_FALSE(is_shown([](duel::Options& it) { it.group = GroupId().copy(); }));
  EXPECT_FALSE(is_shown([](duel::Options& it) { it.tournament = TournamentId().copy(); }));
  EXPECT_FALSE(is_shown([](duel::Options& it) { it.decks.format = duel::Format::classic; }));
  EXPECT_FALSE(is_shown([](duel::Options& it) { it.starter = fight::rival_of(*it.starter); }));
  EXPECT_TRUE(is_shown([](duel::Options&) {}));
}

TEST_F(StandardCheating, UsingThePowerTwice) {
  start(cards::starter_deck());
  const auto powers = [&] {
    std::vector<Move> found;
    std::ranges::copy_if(end->table.fight().legal_moves(), std::back_inserter(found),
                         [](Move move) { return move.card == fight::power_id; });
    return found;
  };
  while (powers().empty()) play(eager(*end));
  const Move power = powers().front();
  play(power);
  ASSERT_FALSE(ana.duel()->outcome.has_value());
  const Result<> again = end->table.fight().check(power);
  ASSERT_FALSE(again.has_value());
  play_changed(Move::sacrifice(), [&](auto&, pb::DuelStep& step) { step.set_move(power.packed()); });
  expect_caught("They made a move against this rule: " + again.error().message);
}

TEST_F(StandardCheating, AHeroOfHisOwn) {
  start({"Deck", cards::starter_deck().cards, "zeus"});
  expect_caught("They brought a hero who does not exist.");
}

TEST_F(StandardCheating, AThirdCopy) {
  const cards::Card& card = a_monster_outside({});
  start(all_of(card));
  summon_until_caught();
  expect_caught(fmt::format("They played a third copy of {}.", named(card)));
}

TEST_F(StandardCheating, AHomeMadeCardThatLooksBuiltIn) {
  cards::Card card = a_monster_outside({});
  cards::set_design(card, {.is_monster = true, .attack = 1, .life = 1});
  start(all_of(card));
  summon_until_caught();
  expect_caught(fmt::format("They played {}, which is home-made.", named(card)));
}

TEST(DeckRule, CountsHomeMadeCardsOfOneDesignAsCopiesUnderTheStandardRules) {
  const cards::Deck renamed = deck_of(20, imp);
  const std::vector two(renamed.cards.begin(), renamed.cards.begin() + 2);
  const duel::DeckRule standard{duel::Format::standard};
  EXPECT_TRUE(fails(standard.admit(renamed.cards.back(), two, {}), ErrorCode::refused, "third copy"));
  EXPECT_FALSE(standard.faults(renamed.cards).empty());
  must(duel::DeckRule().admit(renamed.cards.back(), two, {}));
  must(duel::check_deck(renamed, {}));
}

// Two each of any ten make a deck.
TEST(DeckRule, TakesNoBuiltInCardForACopyOfAnother) {
  const duel::DeckRule ladder{duel::Format::standard, cards::Pool::built_in};
  std::vector<cards::Card> others;
  for (const cards::Card& card : cards::built_in_cards()) {
    EXPECT_TRUE(ladder.admit(card, others, {}).has_value()) << card.id;
    others.insert(others.end(), cards::max_duel_copies, card);
  }
}

TEST_F(StandardCheating, AHomeMadeCardThatNeverShowed) {
  cards::Deck his = cards::starter_deck();
  his.cards.back().name = "Mine";
  start(his);
  win_without_a_move();
  expect_caught("They played with a deck that the duel rules forbid.");
}

TEST_F(StandardCheating, TermsThatCountAndAllowHomeMadeCardsAreTurnedAway) {
  const duel::Options options{.decks = {duel::Format::standard, cards::Pool::any}, .group = group.copy()};
  const turns::Terms asked{options.game(), {{mal.id, ana.id}}, {}, options.encoded()};
  pb::DuelCall call;
  call.set_invitation(asked.encoded());
  must(mal.wire.open(ana.id, call.SerializeAsString()));
  pump();
  EXPECT_TRUE(ana.invitations().empty());
  EXPECT_FALSE(duel::Options::of(asked).has_value());
}

TEST_F(StandardCheating, AnInvitationInTheTermsOfTheFirstReleaseCannotCount) {
  const duel::Options old{.group = group.copy()};
  pb::DuelCall call;
  call.set_invitation(turns::Terms{"cards/1", {{mal.id, ana.id}}, {}, old.encoded()}.encoded());
  must(mal.wire.open(ana.id, call.SerializeAsString()));
  pump();
  EXPECT_TRUE(ana.invitations().empty());
}

TEST_F(StandardCheating, PlayingACardThatWasNotOffered) {
  const cards::Card& card = a_monster_outside(start_draft());
  seal(all_of(card));
  summon_until_caught();
  expect_caught(fmt::format("They took {}, which was not offered.", named(card)));
}

TEST_F(StandardCheating, ACardThatWasNotOfferedAndNeverShowed) {
  const drafting::Offers& offers = start_draft();
  cards::Deck his = drafting::computer_deck(offers, whim);
  his.cards.back() = a_monster_outside(offers);
  seal(his);
  win_without_a_move();
  expect_caught(fmt::format("They took {}, which was not offered.", named(his.cards.back())));
}

TEST_F(StandardCheating, PlayingTwoCardsOfOneOffer) {
  const drafting::Offer& offer = *std::ranges::find_if(
      start_draft(), [](const drafting::Offer& it) { return std::ranges::all_of(it, is_a_monster); });
  cards::Deck his = all_of(*offer[0]);
  for (std::size_t i = 0; i < his.cards.size(); ++i) his.cards[i] = *offer.at(i % offer.size());
  seal(his);
  summon_until_caught();
  expect_caught("They took two cards from one offer.");
}

TEST_F(StandardCheating, TwoCardsOfOneOfferThatNeverShowed) {
  const drafting::Offers& offers = start_draft();
  cards::Deck his = drafting::computer_deck(offers, whim);
  his.cards[0] = *offers[0][0];
  his.cards[1] = *offers[0][1];
  seal(his);
  win_without_a_move();
  expect_caught("They took two cards from one offer.");
}

TEST_F(StandardCheating, ADraftedDeckWithOneMoreCard) {
  cards::Deck his = drafting::computer_deck(start_draft(), whim);
  his.cards.push_back(his.cards.front());
  seal(his);
  expect_caught("They took two cards from one offer.");
}

TEST_F(StandardCheating, NothingReceivedRevealsAPickOrAHand) {
  std::set<std::vector<std::size_t>> sizes;
  for (const std::size_t choice : {0, 2}) {
    drafting::Draft his{start_draft()};
    while (his.offer() != nullptr) his.take(choice);
    his.take(0);
    sent.clear();
    const std::size_t entries = end->session.transcript().length();
    seal(his.deck);
    ASSERT_TRUE(ana.duel()->fight.has_value());
    EXPECT_EQ(entries, 3) << "Picking sends nothing.";
    sizes.insert({sent.at(0).size(), sent.at(1).size()});

    const duel::Pack pack = must(duel::Pack::decode(end->table.secrets()));
    Bytes received;
    for (const Bytes& frame : sent) received += frame;
    for (const fight::CardId slot : duel::first_slots(drafting::offer_count)) {
      EXPECT_EQ(received.find(pack.deck()[duel::index_of(slot)].name), Bytes::npos);
      EXPECT_EQ(received.find(pack.salt(0, slot).view()), Bytes::npos);
      EXPECT_EQ(ana.duel()->fight->card(Seat::a, slot).name, "");
    }
    EXPECT_EQ(ana.duel()->fight->setup().decks[Seat::a].hero, his.deck.hero);

    // She sees which slots he draws. Over many secrets, one pick lies in every slot.
    std::set<std::ptrdiff_t> slots;
    for (int i = 0; i < 300; ++i) {
      const duel::Pack other = duel::Pack::shuffled(sync::random<sync::Key>(), his.deck.cards);
      slots.insert(std::ranges::find(other.deck(), his.deck.cards[0]) - other.deck().begin());
    }
    EXPECT_EQ(slots.size(), drafting::offer_count);
    EXPECT_NE(pack.deck(), his.deck.cards);
  }
  EXPECT_EQ(sizes.size(), 1);
}

}  // namespace
}  // namespace mythtrail::device
