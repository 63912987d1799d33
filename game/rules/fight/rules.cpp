#include "game/rules/fight/rules.h"

#include "game/rules/fight/resolver.h"
#include "game/rules/fight/targets.h"

namespace mythtrail::fight {
namespace {

struct Scribe {
  Events* events;

  void operator()(const State& after, Event::Kind kind, Place place, Place target, CardId card,
                  int amount) const {
    if (events != nullptr) events->push_back({kind, place, target, card, amount, after});
  }
};

void list_plays(const State& state, CardId card, const Face& face, MoveList& moves) {
  if (face.stars > state.stars) return;
  if (face.is_monster) {
    if (state.sides[state.to_move].has_room()) moves.push_back(Move::summon(card));
    return;
  }
  for (const Seat seat : {rival_of(state.to_move), state.to_move}) {
    for (const Slot slot : spell_targets(state, face, seat)) {
      moves.push_back(Move::cast(card, {seat, slot}));
    }
  }
}

void list_actions(const State& state, Slot actor, MoveList& moves) {
  const Seat rival = rival_of(state.to_move);
  for (const Slot slot : attack_targets(state.sides[rival]))
    moves.push_back(Move::attack(actor, {rival, slot}));
  const Fighter& monster = state.at({state.to_move, actor});
  if (!can_use_special(monster)) return;
  for (const Slot slot : special_targets(monster.special, state.sides[rival])) {
    moves.push_back(Move::special(actor, {rival, slot}));
  }
}

}  // namespace

State deal(const Opening& opening, BySeat<int> deck_sizes, Rng& chance, Events* events) {
  State state;
  state.rules = opening.rules;
  state.stacked = opening.stacked;
  for (const Seat seat : {Seat::a, Seat::b}) {
    MT_CHECK(deck_sizes[seat] <= static_cast<int>(cards::max_deck_size));
    Side& side = state.sides[seat];
    side.fighters[hero_slot].life = opening.life[seat];
    for (int card = deck_sizes[seat] - 1; card >= 0; --card)
      side.pile[side.pile_size++] = static_cast<CardId>(card);
  }

  const Seat first = opening.starter ? *opening.starter : static_cast<Seat>(chance.below(2));
  Faces unread;
  for (const Seat seat : {Seat::a, Seat::b}) unread[seat].perks = opening.perks[seat];
  resolve(
      state, unread, chance, [&](auto& resolver) { resolver.begin_fight(first); }, Scribe{events});
  return state;
}

MoveList legal_moves(const State& state, const Faces& faces) {
  MoveList moves;
  if (state.over()) return moves;
  const Side& side = state.sides[state.to_move];
  for (const CardId card : playable_cards(state)) list_plays(state, card, faces[state.to_move][card], moves);
  for (const Slot slot : side.ready) list_actions(state, slot, moves);
  if (sacrifices_left(state) > 0) moves.push_back(Move::sacrifice());
  moves.push_back(Move::end_turn());
  return moves;
}

bool involves_chance(const State& state, const Faces& faces, Move move) {
  if (state.is_standard() && move.kind != Move::Kind::end_turn) {
    // Up to its first use of chance, a move goes the same way with any.
    State trial = state;
    trial.stacked = false;
    Rng chance;
    apply(trial, faces, move, chance);
    return chance != Rng();
  }
  switch (move.kind) {
    case Move::Kind::end_turn:
      return true;
    case Move::Kind::cast:
      return effects::All::with(faces[state.to_move][move.card].effect,
                                [](auto rule) { return rule.involves_chance; });
    case Move::Kind::attack:
    case Move::Kind::special:
      return state.is_confused({state.to_move, move.slot});
    default:
      return false;
  }
}

void apply(State& state, const Faces& faces, Move move, Rng& chance) {
  resolve(state, faces, chance, [&](auto& resolver) { resolver.apply(move); });
}

void apply(State& state, const Faces& faces, Move move, Rng& chance, Events& events) {
  resolve(
      state, faces, chance, [&](auto& resolver) { resolver.apply(move); }, Scribe{&events});
}

}  // namespace mythtrail::fight
