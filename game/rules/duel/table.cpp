#include "game/rules/duel/table.h"

#include "game/rules/duel/turns/wire.h"
#include "proto/game/duel.pb.h"

namespace mythtrail::duel {
namespace {

using fight::Move;
using fight::Seat;

bool plays_a_card(Move move) {
  return move.kind == Move::Kind::summon || move.kind == Move::Kind::cast;
}

// Events that name no card have the id 0 in its place, which stays.
bool names_a_card(const fight::Event& event) {
  return !event.place.is_hero() || event.kind == fight::Event::Kind::drew ||
         event.kind == fight::Event::Kind::cast;
}

auto out_of_step() {
  return fail(ErrorCode::refused, "They did not take part in a draw or a coin as the rules say.");
}

}  // namespace

std::string game_name() {
  return fmt::format("cards/{}", fight::rules_version);
}

std::optional<turns::Party> Table::next() const {
  if (waiting_) return party_of(waiting_->next);
  if (!dealt()) return decks_[Seat::a].cards().empty() ? turns::Party::a : turns::Party::b;
  if (state_.over()) return std::nullopt;
  return party_of(state_.to_move);
}

std::optional<turns::Party> Table::winner() const {
  const std::optional<Seat> seat = state_.winner();
  return seat ? std::optional(party_of(*seat)) : std::nullopt;
}

Result<> Table::take(const turns::Step& step) {
  pb::DuelStep message;
  if (!turns::parse(step.bytes, message))
    return fail(ErrorCode::invalid, "They signed a move that makes no sense.");
  if (waiting_) return take_share(message, step.reveals);
  return dealt() ? take_move(message, step.reveals) : take_deck(message, step.reveals);
}

Result<> Table::take_deck(const pb::DuelStep& step, bool reveals) {
  const Seat seat = seat_of(*next());
  // Both decks are sealed by the time that b is heard, so b reveals at once.
  if (reveals != (seat == Seat::b)) return out_of_step();
  MT_TRY(decks_[seat].commit(step.commitments()));
  if (seat == Seat::b) waiting_ = {.next = Seat::a};
  return {};
}

Result<> Table::take_share(const pb::DuelStep& step, bool reveals) {
  if (!reveals || step.has_move()) return out_of_step();
  MT_TRY(decks_[waiting_->next].reshuffle(std::exchange(waiting_->reshuffled, {}), step.commitments()));
  waiting_->next = fight::rival_of(waiting_->next);
  return {};
}

Result<> Table::take_move(const pb::DuelStep& step, bool reveals) {
  const Seat seat = state_.to_move;
  const Move move = Move::unpack(step.move());
  if (!step.has_move() || step.move() != move.packed() || move.kind == Move::Kind::give_up)
    return fail(ErrorCode::invalid, "They signed a move that makes no sense.");
  if (plays_a_card(move)) {
    if (index_of(move.card) >= cards::max_deck_size || !state_.sides[seat].hand.contains(move.card))
      return fail(ErrorCode::refused, "They played a card that they had not drawn.");
    MT_TRY(decks_[seat].open(move.card, step.opening()));
    const fight::Face face = fight::face_of(decks_[seat].cards()[index_of(decks_[seat].card_in(move.card))],
                                            cards::Rules::classic);
    faces_[seat][move.card] = face;
    if (face.stars > state_.stars) {
      return fail(ErrorCode::refused, "They played a card that costs {} stars, and had only {}.", face.stars,
                  state_.stars);
    }
  }
  if (const Result<> legal = fight::check(state_, faces_, move); !legal)
    return fail(ErrorCode::refused, "They made a move against this rule: {}", legal.error().message);

  const Needs needs = needs_of(move, faces_);
  const bool goes_first = needs.chance && needs.first == seat;
  if (reveals != goes_first) return out_of_step();
  MT_TRY(decks_[seat].reshuffle(goes_first ? needs.reshuffled : fight::CardSet(), step.commitments()));
  if (needs.chance) {
    waiting_ = {move, fight::rival_of(seat), goes_first ? fight::CardSet() : needs.reshuffled};
  } else {
    make(move, Rng());
  }
  return {};
}

// Whether a move reshuffles, and what, does not depend on chance, so a trial with any tells.
Table::Needs Table::needs_of(Move move, const fight::Faces& faces) const {
  Needs needs{fight::involves_chance(state_, faces, move), state_.to_move};
  if (!needs.chance) return needs;
  fight::State trial = state_;
  fight::Events events;
  Rng any;
  fight::apply(trial, faces, move, any, events);
  for (const fight::Event& event : events) {
    if (event.kind != fight::Event::Kind::reshuffled) continue;
    needs.first = event.place.seat;
    const fight::Side& side = event.after.sides[needs.first];
    for (int i = 0; i < side.pile_size; ++i) needs.reshuffled.insert(side.pile[i]);
  }
  return needs;
}

void Table::roll(Rng chance) {
  make(std::exchange(waiting_, std::nullopt).value().move, chance);
}

void Table::make(std::optional<Move> move, Rng chance) {
  fight::Events events;
  if (move) {
    fight::apply(state_, faces_, *move, chance, events);
  } else {
    const auto size = [&](Seat seat) { return static_cast<int>(decks_[seat].cards().size()); };
    state_ = fight::deal({cards::Rules::duel, starter_}, {{size(Seat::a), size(Seat::b)}}, chance, &events);
  }
  for (fight::Event& event : events) {
    SealedDeck& deck = decks_[event.place.seat];
    if (event.kind == fight::Event::Kind::reshuffled) deck.turn_over();
    if (names_a_card(event)) event.card = deck.card_in(event.card);
    event.after = shown(event.after);
    history_.push_back(event);
  }
}

fight::State Table::shown(fight::State state) const {
  for (const Seat seat : {Seat::a, Seat::b}) {
    const SealedDeck& deck = decks_[seat];
    fight::Side& side = state.sides[seat];
    for (fight::CardSet* set : {&side.hand, &side.discards}) {
      for (const fight::CardId slot : std::exchange(*set, {})) set->insert(deck.card_in(slot));
    }
    for (int i = 0; i < side.pile_size; ++i) side.pile[i] = deck.card_in(side.pile[i]);
    for (const fight::Slot slot : side.monsters)
      side.fighters[slot].card = deck.card_in(side.fighters[slot].card);
  }
  return state;
}

fight::Fight Table::fight() const {
  return fight::Fight::seen({{{.cards = decks_[Seat::a].cards()}, {.cards = decks_[Seat::b].cards()}}},
                            shown(state_));
}

Result<> Table::audit(turns::Party party, ByteView secrets) const {
  return decks_[seat_of(party)].audit(secrets);
}

OwnTable::OwnTable(std::optional<Seat> starter, Seat seat, Pack pack)
    : Table(starter), seat_(seat), pack_(std::move(pack)) {
  decks_[seat].know(pack_);
}

std::optional<turns::Step> OwnTable::forced_step() const {
  if (dealt() && !waiting_) return std::nullopt;
  pb::DuelStep step;
  step.set_commitments(waiting_ ? decks_[seat_].commitments_for(waiting_->reshuffled) : pack_.commitments());
  return turns::Step{step.SerializeAsString(), waiting_ || seat_ == Seat::b};
}

Result<turns::Step> OwnTable::step_for(Move move) const {
  MT_CHECK(move.kind != Move::Kind::give_up);
  MT_TRY(fight().check(move));
  const SealedDeck& deck = decks_[seat_];
  pb::DuelStep step;
  fight::Faces faces = faces_;
  if (plays_a_card(move)) {
    const fight::Face face = fight::face_of(deck.cards()[index_of(move.card)], cards::Rules::classic);
    move.card = deck.slot_of(move.card);
    faces[seat_][move.card] = face;
    deck.write_opening(move.card, *step.mutable_opening());
  }
  step.set_move(move.packed());
  const Needs needs = needs_of(move, faces);
  if (needs.first == seat_) step.set_commitments(deck.commitments_for(needs.reshuffled));
  return turns::Step{step.SerializeAsString(), needs.chance && needs.first == seat_};
}

}  // namespace mythtrail::duel
