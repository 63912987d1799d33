// Whom an action may aim at.
#pragma once

#include "game/rules/cards/card.h"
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

// On either side.
constexpr SlotSet spell_targets(cards::Effect effect, const Side& side) {
  switch (effect) {
    case cards::Effect::lower_attack:
    case cards::Effect::raise_attack:
    case cards::Effect::scale_attack:
      return side.monsters;
    case cards::Effect::draw:
      return only_hero;
    default:
      return side.everyone();
  }
}

}  // namespace mythtrail::fight
