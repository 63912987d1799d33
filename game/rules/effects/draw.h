#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Gives a hero cards from their pile.
struct Draw : Rule<Reach::heroes> {
  static constexpr Effect effect = Effect::draw;
  static constexpr std::string_view key = "draw";
  static constexpr std::string_view name = to_tr("Draw cards");
  static constexpr std::string_view meaning = to_tr("A hand holds ten cards at most.");
  static constexpr int amounts[] = {1, 2, 3, 4};
  static constexpr SpellPrice strengths[] = {
      {"draw", "2", {effect, 2}, 3},
      {"draw", "4", {effect, 4}, 8},
  };
  static constexpr bool involves_chance = true;

  static constexpr bool helps(const Spell& /*spell*/) { return true; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    for (int i = 0; i < spell.amount; ++i) resolver.draw(target.seat);
  }

  static constexpr Points worth_on_hero(int amount) { return 58 * amount; }

  static std::string deed(int amount, const std::string& /*whom*/) {
    return tr_n("Draw {} card.", "Draw {} cards.", amount);
  }

  static constexpr Points gain(const fight::State& state, const Spell& spell, fight::Place target) {
    const fight::Side& side = state.sides[target.seat];
    if (side.pile_size < spell.amount) return 0;
    return hand_worth(std::min(side.hand_size + spell.amount, fight::max_hand)) - hand_worth(side.hand_size);
  }

  static Words words(const Spell& spell) {
    return {tr_n("Draw {} card.", "Draw {} cards.", spell.amount),
            tr("Aim at your hero. A hand holds ten cards at most.")};
  }
};

}  // namespace mythtrail::effects
