// Whom an action may aim at, and whom an ability reaches.
#pragma once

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
  SlotSet found;
  for (const Slot slot : slots) {
    if (const int its = score(side.fighters[slot]); its > best) {
      best = its;
      found = SlotSet::of({slot});
    }
  }
  return found;
}

// Whom `act` would reach now. `faces` are those of its source's side.
constexpr BySeat<SlotSet> reached_by(const Act& act, const State& state, const DeckFaces& faces) {
  const Seat seat = act.source.seat;
  const Side& own = state.sides[seat];
  const Side& rival = state.sides[rival_of(seat)];
  // Once the source has fallen, an ant may stand in its slot.
  const SlotSet itself = own.fighters[act.source.slot].card == act.card
                             ? own.monsters & SlotSet::of({act.source.slot})
                             : SlotSet{};
  const SlotSet friends = own.monsters - itself;
  const auto frailty = [](const Fighter& monster) { return -monster.life; };

  BySeat<SlotSet> reached;
  SlotSet& here = reached[seat];
  SlotSet& there = reached[rival_of(seat)];
  using cards::Target;
  switch (act.ability.target) {
    case Target::chosen:
    case Target::chosen_monster:
    case Target::newcomer:
      reached[act.aim.seat] = state.sides[act.aim.seat].everyone() & SlotSet::of({act.aim.slot});
      break;
    case Target::itself:
      here = itself;
      break;
    case Target::own_hero:
      here = only_hero;
      break;
    case Target::weakest_friend:
      here = best_of(own, friends, frailty);
      break;
    case Target::friends:
      here = friends;
      break;
    case Target::kin:
      for (const Slot slot : friends) {
        if (faces[own.fighters[slot].card].tribe == faces[act.card].tribe) here.insert(slot);
      }
      break;
    case Target::rival_hero:
      there = only_hero;
      break;
    case Target::weakest_enemy:
      there = best_of(rival, rival.monsters, frailty);
      break;
    case Target::strongest_enemy:
      there = best_of(rival, rival.monsters, [](const Fighter& monster) { return monster.attack; });
      break;
    case Target::all_monsters:
      here = friends;
      [[fallthrough]];
    case Target::enemies:
      there = rival.monsters;
  }
  return reached;
}

// The damage that `attacker` takes for attacking `target`, under the standard rules.
constexpr int strike_back(const State& state, const Faces& faces, Place attacker, Place target) {
  if (target.is_hero() || target == attacker || state.is_asleep(target) ||
      faces[attacker.seat][state.at(attacker).card].has(cards::Keyword::ranged))
    return 0;
  const Fighter& defender = state.at(target);
  return defender.attack +
         (faces[target.seat][defender.card].has(cards::Keyword::thorns) ? cards::thorns_damage : 0);
}

}  // namespace mythtrail::fight
