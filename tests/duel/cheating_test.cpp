// Cheats at the classic rules with any cards, which tests can make to measure.
#include "tests/duel/cheat.h"

namespace mythtrail::device {
namespace {

TEST_F(Cheating, SwappingACard) {
  start();
  play_changed(Move::summon(in_hand()), [](auto&, pb::DuelStep& step) {
    step.mutable_opening()->mutable_card()->mutable_monster()->set_attack(3);
  });
  expect_caught("They swapped a card: the one they played is not the one they drew.");
}

TEST_F(Cheating, ACardPastEveryPrice) {
  start();
  play_changed(Move::summon(in_hand()), [](auto&, pb::DuelStep& step) {
    step.mutable_opening()->mutable_card()->mutable_monster()->set_life(99);
  });
  expect_caught("They played a card that cannot exist, or costs more than any may.");
}

TEST_F(Cheating, PayingTooLittleForACardThatWasReallyDrawn) {
  start(deck_of(20, cards::Monster{9, 9}));
  const fight::CardId slot = in_hand();
  const int stars = end->table.fight().state().stars;
  const duel::Pack pack = must(duel::Pack::decode(end->table.secrets()));
  play_changed(Move::sacrifice(), [&](auto&, pb::DuelStep& step) {
    step.set_move(Move::summon(slot).packed());
    step.mutable_opening()->set_salt(pack.salt(0, slot).copy());
    cards::encode(pack.deck()[duel::index_of(slot)], *step.mutable_opening()->mutable_card());
  });
  expect_caught(fmt::format("They played a card that costs 9 stars, and had only {}.", stars));
}

TEST_F(Cheating, AThirdCopy) {
  start(deck_of(1, imp));
  while (!ana.duel()->outcome) play(eager(*end));
  EXPECT_EQ(ana.duel()->fight->state().sides[Seat::a].monsters.size(), 2);
  expect_caught("They played a third copy of \"Secret 00\".");
}

TEST_F(Cheating, AMonsterThatDuelsForbid) {
  start(deck_of(1, cards::Monster{4, 1}));
  while (!ana.duel()->outcome) play(eager(*end));
  expect_caught("They played \"Secret 00\", which has too much attack for a duel.");
}

TEST_F(Cheating, AForbiddenDeckThatNeverShowedInPlay) {
  start(deck_of(1, imp));
  must(ana.arena->handle(PlayMove{ana.duel()->id, Move::give_up(Seat::b)}, now));
  talk();
  expect_caught("They played with a deck that the duel rules forbid.");
}

TEST_F(Cheating, ClaimingAnotherDraw) {
  start();
  const fight::CardId undrawn = end->table.fight().state().sides[Seat::a].pile[0];
  play_changed(Move::summon(in_hand()),
               [&](auto&, pb::DuelStep& step) { step.set_move(Move::summon(undrawn).packed()); });
  expect_caught("They played a card that they had not drawn.");
}

TEST_F(Cheating, ChoosingHisShareOfChance) {
  start();
  play_changed(Move::end_turn(),
               [](pb::TurnBody& body, auto&) { body.set_link(sync::random<sync::Hash>().copy()); });
  expect_caught("They lied about a draw or a coin.");
}

TEST_F(Cheating, WaitingToSeeHerShareFirst) {
  start();
  play_changed(Move::end_turn(), [](pb::TurnBody& body, auto&) { body.clear_link(); });
  expect_caught("They did not take part in a draw or a coin as the rules say.");
}

TEST_F(Cheating, AnIllegalMove) {
  start();
  play_changed(Move::sacrifice(), [](auto&, pb::DuelStep& step) {
    step.set_move(Move::attack(0, fight::hero_of(Seat::b)).packed());
  });
  expect_caught("They made a move against this rule: You have no monster there.");
}

TEST_F(Cheating, SigningTwoMoves) {
  start();
  const auto regretful = twin_alone();
  play(Move::end_turn());
  must(regretful->play(Move::sacrifice()));
  transmit(regretful->session.take_output().frames.back());
  expect_caught("They signed two different moves for the same moment.");
}

TEST_F(Cheating, ComingBackWithAnotherPast) {
  start();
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

TEST_F(Cheating, AFalseFirstPositionOffersNoMoveBeforeTheDeal) {
  start();
  const auto fresh = twin(0);
  fresh->session.connect();
  pb::TurnFrame frame;
  frame.mutable_position()->set_head("of another game");
  EXPECT_TRUE(fails(fresh->session.receive(frame.SerializeAsString()), ErrorCode::forged, "differently"));
  EXPECT_FALSE(fresh->table.dealt());
  EXPECT_FALSE(fresh->session.may_step());
}

TEST_F(Cheating, OldFramesChangeNothingAndAreNamed) {
  start();
  play(Move::summon(in_hand()));
  const std::vector<Bytes> of_the_first_duel = sent;
  const sync::Hash before = ana.duel()->transcript;
  transmit(sent.back());
  EXPECT_EQ(ana.duel()->warning,
            "Mal's device sent something that no honest game sends, and it was ignored. It is an old move, "
            "sent again.");
  EXPECT_EQ(ana.duel()->transcript, before);

  mal.wire.under_way.clear();
  start();
  const sync::Hash second = ana.duel()->transcript;
  for (const Bytes& frame : of_the_first_duel) transmit(frame);
  transmit(of_the_first_duel.at(1));
  EXPECT_TRUE(ana.duel()->warning.ends_with("It was not signed for this moment of this game."));
  EXPECT_EQ(ana.duel()->transcript, second);
  EXPECT_FALSE(ana.duel()->outcome.has_value());
}

TEST_F(Cheating, DamagedFramesNeverConvictOrChangeAnything) {
  start();
  const sync::Hash before = ana.duel()->transcript;
  must(end->play(Move::summon(in_hand())));
  const Bytes frame = end->session.take_output().frames.front();
  for (std::size_t i = 0; i < frame.size(); ++i) {
    Bytes damaged = frame;
    damaged[i] ^= 1;
    transmit(damaged);
    transmit(frame.substr(0, i));
  }
  EXPECT_EQ(ana.duel()->transcript, before);
  transmit(frame);
  EXPECT_EQ(ana.duel()->fight->state().sides[Seat::a].monsters.size(), 1);
}

TEST_F(Cheating, ALoserWhoFallsSilentStillLoses) {
  start(deck_of(20, bolt));
  // He hurts himself, which takes nothing from Ana but her patience, and sends nothing after the last blow.
  for (;;) {
    const Move at_himself = Move::cast(in_hand(), fight::hero_of(Seat::a));
    const fight::Fight fight = end->table.fight();
    must(end->play(fight.check(Move::sacrifice()) ? Move::sacrifice()
                   : fight.check(at_himself)      ? at_himself
                                                  : Move::end_turn()));
    if (end->session.verdict()) break;
    talk();
  }
  transmit(end->session.take_output().frames.front());
  EXPECT_EQ(ana.duel()->outcome->words, "You win!");
  EXPECT_FALSE(ana.duel()->settled);
  EXPECT_EQ(ladder(), ana_leads);
}

TEST_F(Cheating, AFinishingMoveNeedsNoAnswer) {
  start();
  must(end->play(Move::end_turn()));
  ai::Computer computer(ai::Level::greedy(), 1);
  while (!ana.duel()->outcome) {
    for (const Bytes& frame : end->session.take_output().frames) transmit(frame);
    if (ana.duel()->may_move)
      ask(ana, PlayMove{ana.duel()->id, computer.choose(ana.duel()->fight->view(Seat::b))});
    if (ana.duel()->outcome) break;
    mal.wire.deliver();
    for (const Event& event : mal.wire.take_events())
      must(end->session.receive(parsed<pb::DuelMessage>(event.message)->frame()));
    if (end->session.may_step()) must(end->play(Move::end_turn()));
  }
  EXPECT_FALSE(end->session.verdict().has_value());
  EXPECT_EQ(ladder(), ana_leads);

  // Nor does it help him to publish the duel without its end.
  publish(mal, end->session.transcript().proof());
  EXPECT_EQ(ladder(), ana_leads);
}

TEST_F(Cheating, ForgedAndCutShortResultsCountForNothing) {
  start(deck_of(20, cards::Monster{3, 1}));
  while (!end->session.verdict()) play(eager(*end));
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

TEST_F(Cheating, WalkingAwayAndWritingAnotherEnding) {
  start(deck_of(20, cards::Monster{3, 1}));
  for (;;) {
    const auto dream = twin_alone();
    while (dream->session.may_step()) must(dream->play(eager(*dream)));
    if (dream->session.verdict()) {
      play(Move::end_turn());
      publish(mal, dream->session.transcript().proof());
      break;
    }
    while (eager(*end) != Move::end_turn()) play(eager(*end));
    play(Move::end_turn());
  }
  EXPECT_EQ(ladder_of(mal, group).front(), "Mal 1");
  EXPECT_EQ(ladder(), ana_leads);
  EXPECT_EQ(must(Ladder(*ana.device).results(group)).at(0).ending, DuelEnding::cheated);
}

TEST_F(Cheating, NothingReceivedRevealsACardBeforeItIsPlayed) {
  start(deck_of(10, imp));
  for (int i = 0; i < 5; ++i) play(eager(*end));
  Bytes received;
  for (const Bytes& frame : sent) received += frame;
  const auto holds = [&](ByteView bytes) { return received.find(bytes) != Bytes::npos; };

  const duel::Pack pack = must(duel::Pack::decode(end->table.secrets()));
  const fight::Fight seen = *ana.duel()->fight;
  fight::CardSet played;
  for (const fight::Event& event : ana.duel()->history) {
    if (event.kind == fight::Event::Kind::summoned) played.insert(event.card);
  }
  ASSERT_GE(played.size(), 2);
  EXPECT_FALSE(holds(seed.view()));
  EXPECT_FALSE(holds(parsed<pb::DuelSecrets>(pack.encoded())->key()));
  std::set<sync::Hash> commitments;
  for (const fight::CardId slot : duel::first_slots(20)) {
    const cards::Card& card = pack.deck()[duel::index_of(slot)];
    const bool a_copy_was_played = std::ranges::count(seen.setup().decks[Seat::a].cards, card) > 0;
    EXPECT_EQ(holds(card.name), a_copy_was_played);
    EXPECT_EQ(holds(pack.salt(0, slot).view()), played.contains(slot));
    EXPECT_EQ(seen.card(Seat::a, slot).name.empty(), !played.contains(slot));
    commitments.insert(duel::commitment(pack.salt(0, slot), card));
  }
  EXPECT_EQ(commitments.size(), 20) << "Two copies of a card must not look alike.";

  // Knowing his whole list, she tries every run of bytes that she has received as a salt.
  std::set<sync::Hash> cracked;
  for (std::size_t at = 0; at + duel::Salt::size <= received.size(); ++at) {
    for (int kind = 0; kind < 10; ++kind) {
      const sync::Hash guess =
          duel::commitment(*duel::Salt::from(received.substr(at, duel::Salt::size)), deck.cards[kind]);
      if (commitments.contains(guess)) cracked.insert(guess);
    }
  }
  EXPECT_EQ(cracked.size(), played.size());

  // Nor does the size of what he sent depend on his cards.
  EXPECT_EQ(duel::Pack::shuffled(seed, deck_of(20, bolt).cards).commitments().size(),
            pack.commitments().size());
}

}  // namespace
}  // namespace mythtrail::device
