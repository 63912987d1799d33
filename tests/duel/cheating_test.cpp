// Cheats that every kind of duel must catch. Nothing here depends on what a built-in card does.
#include <set>

#include "game/rules/cards/price.h"
#include "tests/duel/cheat.h"

namespace mythtrail::device {
namespace {

// Whether the monster's abilities could end a fight by a move that waits for chance.
bool may_win_by_chance(const cards::Card& card) {
  return std::ranges::any_of(cards::design_of(card).abilities, [](const cards::Ability& ability) {
    return ability.when == cards::Trigger::turn_ends || ability.effect == cards::Effect::poison ||
           ability.effect == cards::Effect::draw;
  });
}

// Against a rival who does nothing, these moves win with a last blow that needs no answer.
Move blunt(const fight::Fight& fight) {
  for (const Move move : fight.legal_moves()) {
    if (move.kind == Move::Kind::attack) return move;
    if (move.kind == Move::Kind::summon && !may_win_by_chance(fight.card(fight.state().to_move, move.card)))
      return move;
  }
  return Move::end_turn();
}

class CheatingInAnyDuel : public Cheating, public ::testing::WithParamInterface<duel::Format> {
 protected:
  // The classic one is a duel that 0.1.0 stored.
  CheatingInAnyDuel() {
    rule = {GetParam(), GetParam() == duel::Format::classic ? cards::Pool::any : cards::Pool::built_in};
  }

  // He only ends his turns, and does not take her last blow from the line.
  void lose_and_fall_silent() {
    for (;;) {
      if (end->may_move()) must(end->play(Move::end_turn()));
      for (const Bytes& frame : end->session.take_output().frames) transmit(frame);
      if (ana.duel()->may_move) ask(ana, PlayMove{ana.duel()->id, blunt(*ana.duel()->fight)});
      if (ana.duel()->outcome) return;
      mal.wire.deliver();
      for (const Event& event : mal.wire.take_events())
        must(end->session.receive(parsed<pb::DuelMessage>(event.message)->frame()));
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, CheatingInAnyDuel,
                         ::testing::Values(duel::Format::classic, duel::Format::standard,
                                           duel::Format::draft),
                         [](const auto& each) { return format_name(each.param); });

TEST_P(CheatingInAnyDuel, SwappingACard) {
  start_with_a_legal_deck();
  play_changed(next_summons(), [](auto&, pb::DuelStep& step) {
    const cards::Card played = must(cards::decode(step.opening().card()));
    const auto& all = cards::built_in_cards();
    step.mutable_opening()->clear_card();
    cards::encode(all.front() == played ? all.back() : all.front(), *step.mutable_opening()->mutable_card());
  });
  expect_caught("They swapped a card: the one they played is not the one they drew.");
}

TEST_P(CheatingInAnyDuel, ACardPastEveryPrice) {
  start_with_a_legal_deck();
  play_changed(next_summons(), [](auto&, pb::DuelStep& step) {
    step.mutable_opening()->mutable_card()->mutable_monster()->set_life(99);
  });
  expect_caught("They played a card that cannot exist, or costs more than any may.");
}

TEST_P(CheatingInAnyDuel, PayingTooLittleForACardThatWasReallyDrawn) {
  start_with_a_legal_deck();
  const duel::Pack pack = must(duel::Pack::decode(end->table.secrets()));
  const auto price = [&](fight::CardId slot) {
    return cards::stars(pack.deck()[duel::index_of(slot)], rule.rules());
  };
  const auto dearest = [&] {
    fight::CardId found = in_hand();
    for (const fight::Fight fight = end->table.fight();
         const fight::CardId slot : fight.state().sides[Seat::a].hand)
      found = std::ranges::max(found, slot, {}, price);
    return found;
  };
  while (price(dearest()) <= end->table.fight().state().stars) play(next_summons());
  const fight::CardId slot = dearest();
  const int stars = end->table.fight().state().stars;
  play_changed(Move::sacrifice(), [&](auto&, pb::DuelStep& step) {
    step.set_move(Move::summon(slot).packed());
    step.mutable_opening()->set_salt(pack.salt(0, slot).copy());
    cards::encode(pack.deck()[duel::index_of(slot)], *step.mutable_opening()->mutable_card());
  });
  expect_caught(fmt::format("They played a card that costs {} stars, and had only {}.", price(slot), stars));
}

TEST_P(CheatingInAnyDuel, AForbiddenDeckThatNeverShowedInPlay) {
  if (rule.format == duel::Format::draft) {
    seal({"Deck", std::vector(drafting::offer_count, *start_draft()[0][0]), cards::heroes().back().id});
  } else {
    start({"Deck", std::vector(cards::min_deck_size, cards::starter_deck().cards[0])});
  }
  win_without_a_move();
  expect_caught(rule.format == duel::Format::draft ? "They took two cards from one offer."
                                                   : "They played with a deck that the duel rules forbid.");
}

TEST_P(CheatingInAnyDuel, ClaimingAnotherDraw) {
  start_with_a_legal_deck();
  const fight::CardId undrawn = end->table.fight().state().sides[Seat::a].pile[0];
  play_changed(Move::sacrifice(),
               [&](auto&, pb::DuelStep& step) { step.set_move(Move::summon(undrawn).packed()); });
  expect_caught("They played a card that they had not drawn.");
}

TEST_P(CheatingInAnyDuel, ChoosingHisShareOfChance) {
  start_with_a_legal_deck();
  play_changed(Move::end_turn(),
               [](pb::TurnBody& body, auto&) { body.set_link(sync::random<sync::Hash>().copy()); });
  expect_caught("They lied about a draw or a coin.");
}

TEST_P(CheatingInAnyDuel, WaitingToSeeHerShareFirst) {
  start_with_a_legal_deck();
  play_changed(Move::end_turn(), [](pb::TurnBody& body, auto&) { body.clear_link(); });
  expect_caught("They did not take part in a draw or a coin as the rules say.");
}

TEST_P(CheatingInAnyDuel, AnIllegalMove) {
  start_with_a_legal_deck();
  play_changed(Move::sacrifice(), [](auto&, pb::DuelStep& step) {
    step.set_move(Move::attack(0, fight::hero_of(Seat::b)).packed());
  });
  expect_caught("They made a move against this rule: You have no monster there.");
}

TEST_P(CheatingInAnyDuel, SigningTwoMoves) {
  start_with_a_legal_deck();
  const auto regretful = twin_alone();
  play(Move::end_turn());
  must(regretful->play(Move::sacrifice()));
  transmit(regretful->session.take_output().frames.back());
  expect_caught("They signed two different moves for the same moment.");
}

TEST_P(CheatingInAnyDuel, ComingBackWithAnotherPast) {
  start_with_a_legal_deck();
  auto regretful = twin_alone();
  play(Move::end_turn());
  must(regretful->play(Move::sacrifice()));
  end = std::move(regretful);
  end->session.take_output();
  pb::DuelCall call;
  call.set_resume(turns::id_of(terms).copy());
  line = must(mal.wire.open(ana.id, call.SerializeAsString()));
  pump();
  std::erase_if(mal.wire.under_way, [](const Event& event) { return event.kind != Event::Kind::message; });
  end->session.connect();
  talk();
  expect_caught("They signed two different moves for the same moment.");
}

TEST_P(CheatingInAnyDuel, AFalseFirstPositionOffersNoMoveBeforeTheDeal) {
  start_with_a_legal_deck();
  const auto fresh = twin(0);
  fresh->session.connect();
  pb::TurnFrame frame;
  frame.mutable_position()->set_head("of another game");
  EXPECT_TRUE(fails(fresh->session.receive(frame.SerializeAsString()), ErrorCode::forged, "differently"));
  EXPECT_FALSE(fresh->table.dealt());
  EXPECT_FALSE(fresh->session.may_step());
}

TEST_P(CheatingInAnyDuel, OldFramesChangeNothingAndAreNamed) {
  start_with_a_legal_deck();
  play(next_summons());
  const std::vector<Bytes> of_the_first_duel = sent;
  const sync::Hash before = ana.duel()->transcript;
  transmit(sent.back());
  EXPECT_EQ(ana.duel()->warning,
            "Mal's device sent something that no honest game sends, and it was ignored. It is an old move, "
            "sent again.");
  EXPECT_EQ(ana.duel()->transcript, before);

  start_with_a_legal_deck();
  const sync::Hash second = ana.duel()->transcript;
  for (const Bytes& frame : of_the_first_duel) transmit(frame);
  transmit(of_the_first_duel.at(1));
  EXPECT_TRUE(ana.duel()->warning.ends_with("It was not signed for this moment of this game."));
  EXPECT_EQ(ana.duel()->transcript, second);
  EXPECT_FALSE(ana.duel()->outcome.has_value());
}

TEST_P(CheatingInAnyDuel, DamagedFramesNeverConvictOrChangeAnything) {
  start_with_a_legal_deck();
  const Move summons = next_summons();
  const sync::Hash before = ana.duel()->transcript;
  must(end->play(summons));
  const Bytes frame = end->session.take_output().frames.front();
  for (std::size_t i = 0; i < frame.size(); ++i) {
    Bytes damaged = frame;
    damaged[i] ^= 1;
    transmit(damaged);
    transmit(frame.substr(0, i));
  }
  EXPECT_EQ(ana.duel()->transcript, before);
  transmit(frame);
  EXPECT_NE(ana.duel()->fight->card(Seat::a, summons.card).name, "");
  EXPECT_FALSE(ana.duel()->outcome.has_value());
}

TEST_P(CheatingInAnyDuel, ALoserWhoFallsSilentStillLoses) {
  start_with_a_legal_deck();
  lose_and_fall_silent();
  EXPECT_EQ(ana.duel()->outcome->words, "You win!");
  EXPECT_FALSE(ana.duel()->settled);
  EXPECT_FALSE(end->session.verdict().has_value());
  EXPECT_EQ(ladder(), ana_leads);

  // Nor does it help him to publish the duel without its end.
  publish(mal, end->session.transcript().proof());
  EXPECT_EQ(ladder(), ana_leads);
}

TEST_P(CheatingInAnyDuel, ForgedAndCutShortResultsCountForNothing) {
  start_with_a_legal_deck();
  while (!end->session.verdict()) play(blunt(end->table.fight()));
  ASSERT_EQ(ana.duel()->outcome->words, "Mal wins.");
  const Bytes real = end->session.transcript().proof();
  const auto expect_nothing = [&](auto change) {
    pb::TurnProof proof = *parsed<pb::TurnProof>(real);
    change(proof);
    publish(mal, proof.SerializeAsString());
    EXPECT_EQ(must(Ladder(*mal.device).results(group)).size(), 0);
  };
  const auto cut_short = [&](pb::TurnProof& proof) {
    proof = *parsed<pb::TurnProof>(twin(9)->session.transcript().proof());
  };

  expect_nothing([](pb::TurnProof& proof) { proof.clear_others(); });
  expect_nothing([](pb::TurnProof& proof) { proof.set_b_signature(proof.a_signature()); });
  expect_nothing([](pb::TurnProof& proof) { proof.mutable_bodies()->SwapElements(3, 4); });
  expect_nothing([](pb::TurnProof& proof) { proof.mutable_terms()->back() ^= 1; });
  expect_nothing(cut_short);
  // A resignation in her name, and a foul in her name.
  expect_nothing([&](pb::TurnProof& proof) {
    const Bytes disclosure = proof.others(0);
    cut_short(proof);
    pb::TurnRecord record;
    record.mutable_resignation()->set_by_b(true);
    record.mutable_resignation()->set_signature(key.sign(turns::resignation_of(turns::id_of(terms))));
    proof.add_others(record.SerializeAsString());
    proof.add_others(disclosure);
  });
  expect_nothing([&](pb::TurnProof& proof) {
    cut_short(proof);
    pb::TurnBody body;
    body.set_by_b(true);
    proof.add_bodies(body.SerializeAsString());
  });
  EXPECT_EQ(ladder(), nobody_leads);
  EXPECT_EQ(must(Ladder(*cleo.device).head_to_head(group, ana.id, mal.id)), Tally());

  publish(mal, real);
  EXPECT_EQ(ladder(), (Rows{"Mal 1", "Ana 0", "Cleo 0"}));
}

TEST_P(CheatingInAnyDuel, WalkingAwayAndWritingAnotherEnding) {
  start_with_a_legal_deck();
  const auto wins_at_once = [](const fight::Fight& seen) {
    fight::Fight trial = seen;
    must(trial.play(blunt(seen)));
    return trial.state().over();
  };
  while (!wins_at_once(end->table.fight())) play(blunt(end->table.fight()));
  const auto dream = twin_alone();
  must(dream->play(blunt(dream->table.fight())));
  play(Move::end_turn());
  publish(mal, dream->session.transcript().proof());
  EXPECT_EQ(ladder_of(mal, group).front(), "Mal 1");
  EXPECT_EQ(ladder(), ana_leads);
  EXPECT_EQ(must(Ladder(*ana.device).results(group)).at(0).ending, DuelEnding::cheated);
}

TEST_P(CheatingInAnyDuel, NothingReceivedRevealsACardBeforeItIsPlayed) {
  start_with_a_legal_deck();
  for (int i = 0; i < 2; ++i) play(next_summons());
  Bytes received;
  for (const Bytes& frame : sent) received += frame;
  const auto holds = [&](ByteView bytes) { return received.find(bytes) != Bytes::npos; };

  const duel::Pack pack = must(duel::Pack::decode(end->table.secrets()));
  const fight::Fight seen = *ana.duel()->fight;
  fight::CardSet played;
  for (const fight::Event& event : ana.duel()->history) {
    if (event.kind == fight::Event::Kind::summoned && fight::is_in_deck(event.card))
      played.insert(event.card);
  }
  ASSERT_EQ(played.size(), 2);
  EXPECT_FALSE(holds(seed.view()));
  EXPECT_FALSE(holds(parsed<pb::DuelSecrets>(pack.encoded())->key()));
  std::set<sync::Hash> commitments;
  for (const fight::CardId slot : duel::first_slots(deck.cards.size())) {
    const cards::Card& card = pack.deck()[duel::index_of(slot)];
    const bool a_copy_was_played = std::ranges::count(seen.setup().decks[Seat::a].cards, card) > 0;
    pb::Card encoded;
    cards::encode(card, encoded);
    EXPECT_EQ(holds(encoded.SerializeAsString()), a_copy_was_played);
    EXPECT_EQ(holds(pack.salt(0, slot).view()), played.contains(slot));
    EXPECT_EQ(seen.card(Seat::a, slot).name.empty(), !played.contains(slot));
    commitments.insert(duel::commitment(pack.salt(0, slot), card));
  }
  EXPECT_EQ(commitments.size(), deck.cards.size()) << "Two copies of a card must not look alike.";

  // Knowing his whole list, she tries every run of bytes that she has received as a salt.
  std::set<sync::Hash> cracked;
  for (std::size_t at = 0; at + duel::Salt::size <= received.size(); ++at) {
    for (const cards::Card& card : deck.cards) {
      const sync::Hash guess =
          duel::commitment(*duel::Salt::from(received.substr(at, duel::Salt::size)), card);
      if (commitments.contains(guess)) cracked.insert(guess);
    }
  }
  EXPECT_EQ(cracked.size(), played.size());
}

TEST_P(CheatingInAnyDuel, SummoningAnAntFromTheHand) {
  start_with_a_legal_deck();
  play_changed(Move::sacrifice(),
               [](auto&, pb::DuelStep& step) { step.set_move(Move::summon(fight::ant_id).packed()); });
  expect_caught("They played a card that they had not drawn.");
}

}  // namespace
}  // namespace mythtrail::device
