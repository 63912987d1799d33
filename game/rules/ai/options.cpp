#include "game/rules/ai/options.h"

#include "game/rules/ai/worth.h"
#include "game/rules/fight/targets.h"

namespace mythtrail::ai {
namespace {

using namespace fight;

// It must gain something, and more than the life that it takes.
bool ability_makes_sense(const State& state, const Faces& faces, CardId card, Place target) {
  const Face& face = faces[state.to_move][card];
  for (const cards::Ability& ability : face.abilities) {
    const bool own = target.seat == state.to_move;
    if (ability.target > cards::Target::chosen_monster) continue;
    if (own != effects::helps(effects::spell_of(ability))) return false;
    break;
  }
  const int life = state.sides[state.to_move].hero().life;
  const int life_after = life - life_per_star(state.rules) * std::max(0, face.stars - state.stars);
  return gain_of_cast(state, faces, card, target) >
         effects::life_worth(life) - effects::life_worth(life_after);
}

bool spell_makes_sense(const State& state, const Faces& faces, CardId card, Place target) {
  if (state.is_standard()) return ability_makes_sense(state, faces, card, target);
  const Face& face = faces[state.to_move][card];
  return effects::All::with(face.effect, [&](auto rule) {
    const bool own = target.seat == state.to_move;
    return (rule.suits_both_sides || own == rule.helps(effects::spell_of(face))) &&
           rule.is_of_use(state, faces, target);
  });
}

void list_plays(const State& state, const Faces& faces, Cuts cuts, MoveList& options) {
  const Seat seat = state.to_move;
  const Side& side = state.sides[seat];
  const int budget = state.stars + (cuts.idle_sacrifices ? sacrifices_left(state) : 0);
  for (const CardId card : playable_cards(state)) {
    const Face& face = faces[seat][card];
    if (face.stars > budget) continue;
    if (face.is_monster) {
      if (side.has_room()) options.push_back(Move::summon(card));
      continue;
    }
    for (const Seat aimed_at : {rival_of(seat), seat}) {
      for (const Slot slot : spell_targets(state, face, aimed_at)) {
        if (cuts.senseless && !spell_makes_sense(state, faces, card, {aimed_at, slot})) continue;
        options.push_back(Move::cast(card, {aimed_at, slot}));
      }
    }
  }
}

void list_actions(const State& state, MoveList& options) {
  const Side& side = state.sides[state.to_move];
  const Seat rival_seat = rival_of(state.to_move);
  const Side& rival = state.sides[rival_seat];
  for (const Slot actor : side.ready) {
    const Fighter& monster = side.fighters[actor];
    for (const Slot slot : attack_targets(rival)) options.push_back(Move::attack(actor, {rival_seat, slot}));
    if (can_use_special(monster)) {
      for (const Slot slot : special_targets(monster.special, rival)) {
        options.push_back(Move::special(actor, {rival_seat, slot}));
      }
    }
  }
}

// Under the standard rules only an attack on the hero is sure to cost nothing.
bool has_safe_attack(const State& state) {
  const Side& side = state.sides[state.to_move];
  if (state.is_standard() && !state.sides[rival_of(state.to_move)].guards().empty()) return false;
  return !(side.ready - side.confused).empty();
}

}  // namespace

void list_options(const State& state, const Faces& faces, Cuts cuts, MoveList& options) {
  options.clear();
  list_plays(state, faces, cuts, options);
  list_actions(state, options);
  if (!cuts.idle_sacrifices && sacrifices_left(state) > 0) options.push_back(Move::sacrifice());
  if (!cuts.senseless || !has_safe_attack(state)) options.push_back(Move::end_turn());
}

}  // namespace mythtrail::ai
