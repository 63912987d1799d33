// Whom an action may aim at, and whom an ability reaches.
#pragma once

#include <algorithm>
#include <limits>

#include "game/rules/cards/card.h"
#include "game/rules/fight/faces.h"
#include "game/rules/fight/state.h"

namespace mythtrail::fight {

// On the rival's side.
constexpr SlotSet attack_targets(const Side& rival) {
  return rival.guards().empty() ? rival.everyone() : rival.guards();
}

// On the rival's side.
constexpr SlotSet special_targets(cards::Special special, const Side& rival) {
  return special == cards::Special::poison ? attack_targets(rival) : attack_targets(rival) - only_hero;
}

// A special costs one life, and may not cost the last.
constexpr bool can_use_special(const Fighter& monster) {
  return monster.uses > 0 && monster.life >= 2;
}

// On the side of `seat`, for a spell or power of the player to move.
constexpr SlotSet spell_targets(const State& state, const Face& face, Seat seat) {
  const Side& side = state.sides[seat];
  switch (face.reach) {
    case Reach::anyone:
      return side.everyone();
    case Reach::monsters:
      return side.monsters;
    case Reach::heroes:
      return only_hero;
    default:
      return seat == state.to_move ? only_hero : SlotSet{};
  }
}

// What the player to move may play, if there are stars for it.
constexpr CardSet playable_cards(const State& state) {
  CardSet cards = state.sides[state.to_move].hand;
  if (state.power_ready) cards.insert(power_id);
  return cards;
}

// One use of an ability.
struct Act {
  cards::Ability ability;
  Place source;  // The monster that has it, or else the hero.
  CardId card;   // That has it. A perk's number, if the source is a hero and the ability is not cast.
  Place aim;     // The chosen target, or the newcomer.
};

// The slot among `slots` with the highest score, and the first of equals.
constexpr SlotSet best_of(const Side& side, SlotSet slots, auto score) {
  int best = std::numeric_limits<int>::min();
  for (const Slot slot : slots) best = std::max(best, score(side.fighters[slot]) * 8 + 7 - slot);
  return slots & SlotSet::of({static_cast<Slot>(7 - (best & 7))});
}

// The monsters on the side of an act's source, but for the source. Once that has fallen, an ant may stand in
// its slot.
constexpr SlotSet friends_of(const Act& act, const Side& own) {
  return own.fighters[act.source.slot].card == act.card ? own.monsters - SlotSet::of({act.source.slot})
                                                        : own.monsters;
}

constexpr SlotSet kin_of(const Act& act, const Side& own, const DeckFaces& faces) {
  SlotSet kin;
  for (const Slot slot : friends_of(act, own))
    kin.insert_if(faces[own.fighters[slot].card].tribe == faces[act.card].tribe, slot);
  return kin;
}

struct Reached {
  SlotSet own;  // On the side of the source.
  SlotSet rival;
};

// Whom `act` would reach now.
[[gnu::always_inline]] constexpr Reached reached_by(const Act& act, const State& state, const Faces& faces) {
  using cards::Target;
  const Side& own = state.sides[act.source.seat];
  const Side& rival = state.sides[rival_of(act.source.seat)];
  const auto frailty = [](const Fighter& monster) { return -monster.life; };
  switch (act.ability.target) {
    case Target::itself:
      return {own.monsters - friends_of(act, own)};
    case Target::own_hero:
      return {only_hero};
    case Target::weakest_friend:
      return {best_of(own, friends_of(act, own), frailty)};
    case Target::friends:
      return {friends_of(act, own)};
    case Target::kin:
      return {kin_of(act, own, faces[act.source.seat])};
    case Target::rival_hero:
      return {{}, only_hero};
    case Target::weakest_enemy:
      return {{}, best_of(rival, rival.monsters, frailty)};
    case Target::strongest_enemy:
      return {{}, best_of(rival, rival.monsters, [](const Fighter& monster) { return monster.attack; })};
    case Target::enemies:
      return {{}, rival.monsters};
    case Target::all_monsters:
      return {friends_of(act, own), rival.monsters};
    default:
      const SlotSet aimed_at = state.sides[act.aim.seat].everyone() & SlotSet::of({act.aim.slot});
      return act.aim.seat == act.source.seat ? Reached{aimed_at} : Reached{{}, aimed_at};
  }
}

// The damage that `attacker` takes for attacking `target`, under the standard rules.
constexpr int strike_back(const State& state, const Faces& faces, Place attacker, Place target) {
  if (target.is_hero() || target == attacker) return 0;
  const Fighter& defender = state.at(target);
  const bool is_ranged = faces[attacker.seat][state.at(attacker).card].has(cards::Keyword::ranged);
  const bool has_thorns = faces[target.seat][defender.card].has(cards::Keyword::thorns);
  // A search cannot predict these, so nothing branches on them.
  return (defender.attack + cards::thorns_damage * has_thorns) * !(is_ranged | state.is_asleep(target));
}

}  // namespace mythtrail::fight
