// Whom an action may aim at.
#pragma once

#include "game/rules/cards/card.h"
#include "game/rules/effects/table.h"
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
  using effects::Reach;
  const Reach reach = effects::All::with(effect, [](auto rule) { return rule.reach; });
  return reach == Reach::monsters ? side.monsters : reach == Reach::heroes ? only_hero : side.everyone();
}

}  // namespace mythtrail::fight
