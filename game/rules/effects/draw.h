#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Gives a hero cards from their pile.
struct Draw : Rule<Reach::heroes> {
  static constexpr Effect effect = Effect::draw;
  static constexpr SpellPrice strengths[] = {
      {"draw", "2", {effect, 2}, 3},
      {"draw", "4", {effect, 4}, 8},
  };
  static constexpr bool involves_chance = true;

  static constexpr bool helps(const Spell& /*spell*/) { return true; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    for (int i = 0; i < spell.amount; ++i) resolver.draw(target.seat);
  }

  static Words words(const Spell& spell) {
    return {tr_n("Draw {} card.", "Draw {} cards.", spell.amount),
            tr("Aim at your hero. A hand holds ten cards at most.")};
  }
};

}  // namespace mythtrail::effects
