#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Takes life as each of the victim's next turns begins.
struct Poison : Rule<Reach::anyone> {
  static constexpr Effect effect = Effect::poison;
  static constexpr SpellPrice strengths[] = {
      {"poison", "6/2", {effect, 6, 2}, 5},
      {"poison", "6/3", {effect, 6, 3}, 4},
      {"poison", "9/3", {effect, 9, 3}, 6},
  };

  static constexpr bool helps(const Spell& /*spell*/) { return false; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    resolver.poison(target, spell.amount, spell.turns);
  }

  static Words words(const Spell& spell) {
    return {tr("Poison: {} damage a turn, for {} turns.", spell.amount / spell.turns, spell.turns),
            tr("It hurts a monster or hero as their turn begins. Poisons add up.")};
  }
};

}  // namespace mythtrail::effects
