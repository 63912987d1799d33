#include "game/rules/duel/table.h"

#include "game/rules/cards/catalog.h"
#include "game/rules/duel/turns/wire.h"
#include "proto/game/duel.pb.h"

namespace mythtrail::duel {
namespace {

using fight::Move;
using fight::Seat;

// Events that name no card have the id 0 in its place, which stays.
bool names_a_card(const fight::Event& event) {
  return !event.place.is_hero() || event.kind == fight::Event::Kind::drew ||
         event.kind == fight::Event::Kind::cast;
}

auto senseless_step() {
  return fail(ErrorCode::invalid, "They signed a move that makes no sense.");
}

auto out_of_step() {
  return fail(ErrorCode::refused, "They did not take part in a draw or a coin as the rules say.");
}

}  // namespace

bool Table::opens_a_slot(Move move) {
  return (move.kind == Move::Kind::summon || move.kind == Move::Kind::cast) && move.card != fight::power_id;
}

std::optional<turns::Party> Table::next() const {
  if (waiting_) return party_of(waiting_->next);
  if (!dealt()) return party_of(prepares_);
  if (state_.over()) return std::nullopt;
  return party_of(state_.to_move);
}

std::optional<turns::Party> Table::winner() const {
  const std::optional<Seat> seat = state_.winner();
  return seat ? std::optional(party_of(*seat)) : std::nullopt;
}

Result<> Table::take(const turns::Step& step) {
  pb::DuelStep message;
  if (!turns::parse(step.bytes, message)) return senseless_step();
  if (waiting_) return take_share(message, step.reveals);
  return dealt() ? take_move(message, step.reveals) : take_preparation(message, step.reveals);
}

// Each in turn seals a deck or, before the offers, only commits to their share of chance. Both have done so
// by the time that b is heard, so b reveals at once.
Result<> Table::take_preparation(const pb::DuelStep& step, bool reveals) {
  const Seat seat = std::exchange(prepares_, fight::rival_of(prepares_));
  if (reveals != (seat == Seat::b)) return out_of_step();
  if (!awaits_offers())
    MT_TRY(veils(seat) ? take_veiled_deck(step) : take_deck(seat, step.hero(), step.commitments()));
  if (seat == Seat::b) waiting_ = {.next = Seat::a};
  return {};
}

Result<> Table::take_veiled_deck(const pb::DuelStep& step) {
  const auto hash = sync::Hash::from(step.veil());
  if (!hash || step.commitments().size() != cards::max_deck_size * sync::Hash::size) return senseless_step();
  veiled_ = {*hash, step.commitments()};
  return {};
}

Result<> Table::take_unveiling(const pb::DuelStep& step) {
  const VeiledDeck sealed = std::exchange(veiled_, std::nullopt).value();
  const pb::DuelStep::Unveiling& told = step.unveiling();
  const auto salt = Salt::from(told.salt());
  if (!salt || told.deck_size() > cards::max_deck_size) return senseless_step();
  if (veil(*salt, told.hero(), told.deck_size()) != sealed.veil)
    return fail(ErrorCode::forged, "They changed their hero or their deck after choosing.");
  return take_deck(Seat::a, told.hero(),
                   ByteView(sealed.padded_commitments).substr(0, told.deck_size() * sync::Hash::size));
}

Result<> Table::take_deck(Seat seat, std::string_view hero_id, ByteView commitments) {
  if (rule_.format != Format::classic) {
    const cards::Hero* hero = cards::find_hero(hero_id);
    if (hero == nullptr) return fail(ErrorCode::refused, "They brought a hero who does not exist.");
    heroes_[seat] = hero->id;
    faces_[seat] = fight::faces_of({.hero = hero->id}, rule_.rules());
  }
  return decks_[seat].commit(commitments);
}

Result<> Table::take_share(const pb::DuelStep& step, bool reveals) {
  if (!reveals || step.has_move()) return out_of_step();
  if (awaits_unveiling()) MT_TRY(take_unveiling(step));
  MT_TRY(decks_[waiting_->next].reshuffle(std::exchange(waiting_->reshuffled, {}), step.commitments()));
  waiting_->next = fight::rival_of(waiting_->next);
  return {};
}

Result<> Table::take_move(const pb::DuelStep& step, bool reveals) {
  const Seat seat = state_.to_move;
  const Move move = Move::unpack(step.move());
  if (!step.has_move() || step.move() != move.packed() || move.kind == Move::Kind::give_up)
    return senseless_step();
  if (opens_a_slot(move)) {
    if (!fight::is_in_deck(move.card) || !state_.sides[seat].hand.contains(move.card))
      return fail(ErrorCode::refused, "They played a card that they had not drawn.");
    MT_TRY(decks_[seat].open(move.card, step.opening()));
    const fight::Face face =
        fight::face_of(decks_[seat].cards()[index_of(decks_[seat].card_in(move.card))], rule_.rules());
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
  const std::optional<Move> move = std::exchange(waiting_, std::nullopt).value().move;
  if (!awaits_offers()) return make(move, chance);
  const drafting::Offers laid_out = drafting::offers(chance);
  for (SealedDeck& deck : decks_.both) deck.offer(laid_out);
}

void Table::make(std::optional<Move> move, Rng chance) {
  fight::Events events;
  if (move) {
    fight::apply(state_, faces_, *move, chance, events);
  } else {
    const auto size = [&](Seat seat) { return static_cast<int>(decks_[seat].cards().size()); };
    state_ = fight::deal({rule_.rules(), starter_}, {{size(Seat::a), size(Seat::b)}}, chance, &events);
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
  const auto known = [&](Seat seat) {
    return cards::Deck{.cards = decks_[seat].cards(), .hero = heroes_[seat]};
  };
  return fight::Fight::seen({{known(Seat::a), known(Seat::b)}}, shown(state_));
}

Result<> Table::audit(turns::Party party, ByteView secrets) const {
  return decks_[seat_of(party)].audit(secrets);
}

}  // namespace mythtrail::duel
