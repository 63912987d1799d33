#include "game/rules/ai/worth.h"

namespace mythtrail::ai {
namespace {

using namespace fight;

Points worth_of_side(const Side& side, const DeckFaces& faces) {
  Points sum = effects::life_worth(std::max(0, side.hero().life - side.hero().poison_left())) +
               effects::hand_worth(side.hand_size);
  for (const Slot slot : side.monsters) {
    const Fighter& monster = side.fighters[slot];
    const Points body = effects::body_worth(monster) + faces[monster.card].lasting_worth;
    const int poison = monster.poison_left();
    sum += poison >= monster.life ? body / 3 : body - effects::monster_life_worth * poison;
    if (side.shielded.contains(slot)) sum += effects::shield_worth(monster);
    if ((side.asleep | side.confused).contains(slot)) sum -= effects::attack_worth * monster.attack / 2;
  }
  return sum;
}

Points gain_of_act(const State& state, const Faces& faces, const Act& act) {
  const Reached reached = reached_by(act, state, faces);
  const cards::Spell spell = effects::spell_of(act.ability);
  return effects::All::with(spell.effect, [&](auto rule) {
    Points for_own = 0;
    for (const Slot slot : reached.own) for_own += rule.gain(state, spell, {state.to_move, slot});
    const Seat rival = rival_of(state.to_move);
    for (const Slot slot : reached.rival) for_own -= rule.gain(state, spell, {rival, slot});
    return rule.helps(spell) ? for_own : -for_own;
  });
}

// Where an ability that the player aims would do most.
Shot best_aim(const State& state, const Face& face, const cards::Ability& ability) {
  const cards::Spell spell = effects::spell_of(ability);
  return effects::All::with(spell.effect, [&](auto rule) {
    const Seat seat = rule.helps(spell) ? state.to_move : rival_of(state.to_move);
    Shot best;
    for (const Slot slot : spell_targets(state, face, seat)) {
      const Points gain = rule.gain(state, spell, {seat, slot});
      if (gain > best.gain) best = {gain, {seat, slot}};
    }
    return best;
  });
}

}  // namespace

Points lead_of(Seat seat, const State& state, const Faces& faces) {
  const Seat rival = rival_of(seat);
  return worth_of_side(state.sides[seat], faces[seat]) - worth_of_side(state.sides[rival], faces[rival]);
}

Points gain_of_cast(const State& state, const Faces& faces, CardId card, Place target) {
  Points sum = 0;
  for (const cards::Ability& ability : faces[state.to_move][card].abilities)
    sum += gain_of_act(state, faces, {ability, hero_of(state.to_move), card, target});
  return sum;
}

Shot best_cast(const State& state, const Faces& faces, CardId card) {
  const Face& face = faces[state.to_move][card];
  const Place hero = hero_of(state.to_move);
  if (face.reach == Reach::caster) return {gain_of_cast(state, faces, card, hero), hero};

  const int aimed = face.abilities[0].target <= cards::Target::chosen_monster ? 0 : 1;
  Shot shot = best_aim(state, face, face.abilities[aimed]);
  if (shot.gain > 0 && face.abilities.full())
    shot.gain += gain_of_act(state, faces, {face.abilities[1 - aimed], hero, card, shot.target});
  return shot;
}

}  // namespace mythtrail::ai
