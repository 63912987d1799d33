#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Takes from a monster's attack.
struct LowerAttack : Rule<Reach::monsters> {
  static constexpr Effect effect = Effect::lower_attack;
  static constexpr SpellPrice strengths[] = {
      {"lower_attack", "2", {effect, 2}, 4},
      {"lower_attack", "4", {effect, 4}, 8},
  };

  static constexpr bool helps(const Spell& /*spell*/) { return false; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    resolver.set_attack(target, resolver.state().at(target).attack - spell.amount);
  }

  static Words words(const Spell& spell) {
    return {tr("A monster loses {} attack.", spell.amount), tr("It lasts until the monster is cleansed.")};
  }

  static constexpr bool is_of_use(const fight::State& state, const fight::Faces& /*faces*/,
                                  fight::Place target) {
    return state.at(target).attack > 0;
  }
};

}  // namespace mythtrail::effects
