#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Adds to a monster's attack.
struct RaiseAttack : Rule<Reach::monsters> {
  static constexpr Effect effect = Effect::raise_attack;
  static constexpr SpellPrice strengths[] = {
      {"raise_attack", "2", {effect, 2}, 4},
      {"raise_attack", "4", {effect, 4}, 8},
  };

  static constexpr bool helps(const Spell& /*spell*/) { return true; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    resolver.set_attack(target, resolver.state().at(target).attack + spell.amount);
  }

  static Words words(const Spell& spell) {
    return {tr("A monster gains {} attack.", spell.amount), tr("It lasts until the monster is cleansed.")};
  }
};

}  // namespace mythtrail::effects
