// Ana runs the real game. Mal has the real protocol in his hands, and bends it.
#pragma once

#include <functional>

#include "game/device/duels/pieces.h"
#include "game/device/duels/shelf.h"
#include "game/device/payload.h"
#include "game/rules/cards/codec.h"
#include "game/rules/cards/standard.h"
#include "game/rules/draft/drafter.h"
#include "game/rules/duel/turns/wire.h"
#include "proto/game/duel.pb.h"
#include "sync/crypto/identity.h"
#include "tests/duel/playground.h"

namespace mythtrail::device {

using fight::Move;
using fight::Seat;

inline cards::Deck deck_of(int kinds, const std::variant<cards::Monster, cards::Spell>& kind) {
  cards::Deck deck{"Deck"};
  for (int i = 0; i < 20; ++i)
    deck.cards.push_back(
        {fmt::format("card-{:02}", i % kinds), fmt::format("Secret {:02}", i % kinds), "", "", kind});
  return deck;
}

inline const cards::Monster imp{1, 1};
inline const cards::Spell bolt{cards::Effect::damage, 1};

class Cheating : public Playground {
 protected:
  Cheating() { mal.arena.reset(); }

  void invite(turns::Terms asked) {
    pb::DuelCall call;
    call.set_invitation(asked.encoded());
    line = must(mal.wire.open(ana.id, call.SerializeAsString()));
    pump();
    ask(ana, Accept{mal.id, cards::starter_deck()});
    mal.wire.deliver(2);
    const Bytes welcome = mal.wire.take_events().back().message;
    asked.nonces[turns::Party::b] =
        *turns::Nonce::from(parsed<pb::DuelMessage>(welcome)->welcome().b_nonce());
    terms = asked.encoded();
  }

  // Only a duel that 0.1.0 stored counts with any cards.
  void take_up_stored(turns::Terms stored) {
    stored.nonces[turns::Party::b] = sync::random<turns::Nonce>();
    terms = stored.encoded();
    pb::DuelCall call;
    call.set_resume(must(Shelf(*ana.device).add(terms, cards::starter_deck(), {"Mal"})).id().copy());
    line = must(mal.wire.open(ana.id, call.SerializeAsString()));
    pump();
    mal.wire.deliver(1);
    mal.wire.take_events();
  }

  // Mal begins a duel, and they play until it is his turn.
  void start(const cards::Deck& his) {
    mal.wire.under_way.clear();
    deck = his;
    seed = sync::random<sync::Key>();
    const duel::Options options{
        .decks = rule, .of_first_release = rule.pool == cards::Pool::any, .group = group.copy()};
    const turns::Terms asked{options.game(), {{mal.id, ana.id}}, {}, options.encoded()};
    options.of_first_release ? take_up_stored(asked) : invite(asked);
    sent.clear();
    records.clear();
    end = twin();
    end->session.connect();
    talk();
  }

  const drafting::Offers& start_draft() {
    rule = {duel::Format::draft, cards::Pool::built_in};
    start({});
    return end->table.offers();
  }

  void seal(const cards::Deck& drafted) {
    deck = drafted;
    end->bring(drafted);
    talk();
  }

  void start_with_a_legal_deck() {
    rule.format == duel::Format::draft ? seal(drafting::computer_deck(start_draft(), whim))
                                       : start(cards::starter_deck());
  }

  // Another copy of Mal's end, as it was after `length` records.
  std::unique_ptr<duel::Duel> twin(std::size_t length = SIZE_MAX) {
    auto copy = must(duel::Duel::open(terms, key, seed, deck));
    must(copy->session.restore({records.begin(), records.begin() + std::min(length, records.size())}));
    return copy;
  }

  // The same, made to believe that Ana is there and agrees.
  std::unique_ptr<duel::Duel> twin_alone(std::size_t length = SIZE_MAX) {
    auto copy = twin(length);
    copy->session.connect();
    must(copy->session.receive(copy->session.take_output().frames.front()));
    return copy;
  }

  void transmit(const Bytes& frame) {
    pb::DuelMessage message;
    message.set_frame(frame);
    mal.wire.send(line, message.SerializeAsString());
    sent.push_back(frame);
    pump();
  }

  // Until both are silent. Ana drafts, and then only ever ends her turn.
  void talk() {
    for (bool busy = true; busy;) {
      const turns::Output output = end->session.take_output();
      records.insert(records.end(), output.records.begin(), output.records.end());
      for (const Bytes& frame : output.frames) transmit(forge ? changed(frame, forge) : frame);
      draft(ana);
      if (ana.duel()->may_move) ask(ana, PlayMove{ana.duel()->id, Move::end_turn()});
      busy = !mal.wire.under_way.empty();
      mal.wire.deliver();
      for (const Event& event : mal.wire.take_events())
        end->session.receive(parsed<pb::DuelMessage>(event.message)->frame());
    }
  }

  void play(Move move) {
    must(end->play(move));
    talk();
  }

  fight::CardId in_hand() { return *end->table.fight().state().sides[Seat::a].hand.begin(); }

  // His first legal move: a card, at Ana if it is a spell, or an attack, or the end of his turn.
  static Move eager(const duel::Duel& duel) {
    const fight::MoveList moves = duel.table.fight().legal_moves();
    return moves[0] == Move::sacrifice() ? Move::end_turn() : moves[0];
  }

  // He ends his turns until he can summon.
  Move next_summons() {
    for (;; play(Move::end_turn())) {
      const fight::MoveList moves = end->table.fight().legal_moves();
      const auto* found = std::ranges::find(moves, Move::Kind::summon, &Move::kind);
      if (found != moves.end()) return *found;
    }
  }

  void win_without_a_move() {
    must(ana.arena->handle(PlayMove{ana.duel()->id, Move::give_up(Seat::b)}, now));
    talk();
  }

  using Forgery = std::function<void(pb::TurnBody&, pb::DuelStep&)>;

  // If the frame holds an entry of his, he signs what `change` makes of that.
  Bytes changed(const Bytes& frame, const Forgery& change) {
    pb::TurnRecord record = *parsed<pb::TurnRecord>(parsed<pb::TurnFrame>(frame)->record());
    if (!record.has_entry()) return frame;
    pb::TurnEntry& entry = *record.mutable_entry();
    pb::TurnBody body = *parsed<pb::TurnBody>(entry.body());
    pb::DuelStep step = *parsed<pb::DuelStep>(body.step());
    change(body, step);
    body.set_step(step.SerializeAsString());
    entry.set_body(body.SerializeAsString());
    entry.set_signature(
        key.sign(turns::head_after(end->session.transcript().head(entry.position()), entry.body())));
    pb::TurnFrame forged;
    forged.set_record(record.SerializeAsString());
    return forged.SerializeAsString();
  }

  void play_changed(Move move, const Forgery& change) {
    must(end->play(move));
    transmit(changed(end->session.take_output().frames.front(), change));
  }

  void publish(Player& author, ByteView proof) {
    must(author.device->replica().write(
        [&](sync::Transaction& it) { return append_proof(it, group, turns::id_of(terms), proof); }));
  }

  // As Cleo, who only watches, sees it after everyone has synced.
  Rows ladder() {
    for (Player* other : {&mal, &ana, &mal}) meet(*cleo.device, *other->device);
    meet(*cleo.device, *ana.device);
    EXPECT_EQ(ladder_of(cleo, group), ladder_of(ana, group));
    return ladder_of(cleo, group);
  }

  void expect_caught(const std::string& sentence) {
    ASSERT_TRUE(ana.duel()->outcome.has_value());
    EXPECT_EQ(ana.duel()->outcome->words, "Mal cheated, so you win. " + sentence);
    EXPECT_EQ(ladder(), ana_leads);
    EXPECT_EQ(must(Ladder(*cleo.device).results(group)).at(0).ending, DuelEnding::cheated);
  }

  const Rows ana_leads{"Ana 1", "Cleo 0", "Mal 0"};
  const Rows nobody_leads{"Ana 0", "Cleo 0", "Mal 0"};
  Player& ana = enter("Ana");
  Player& mal = enter("Mal");
  Player& cleo = enter("Cleo");
  GroupId group = found(cleo, {&ana, &mal});
  sync::SigningKey key = sync::Identity(mal.device->replica().recovery_code()).key();
  duel::DeckRule rule;
  Forgery forge;  // Applied to all that talk() sends.
  Rng whim{1};
  sync::Key seed;
  cards::Deck deck;
  Bytes terms;
  sync::LineId line{};
  std::unique_ptr<duel::Duel> end;
  std::vector<Bytes> records;
  std::vector<Bytes> sent;
};

}  // namespace mythtrail::device
