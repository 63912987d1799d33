#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Multiplies a monster's attack. Card files count it as lowering or raising that.
struct ScaleAttack : Rule<Reach::monsters> {
  static constexpr Effect effect = Effect::scale_attack;
  static constexpr std::string_view key = "scale_attack";
  static constexpr std::string_view name = to_tr("Multiply attack");
  static constexpr std::string_view meaning =
      to_tr("Halves round up. It lasts until the monster is cleansed.");
  static constexpr int amounts[] = {50, 150, 200};
  static constexpr SpellPrice strengths[] = {
      {"lower_attack", "half", {effect, 50}, 5},
      {"raise_attack", "x1.5", {effect, 150}, 5},
      {"raise_attack", "x2", {effect, 200}, 10},
  };

  static constexpr bool helps(const Spell& spell) { return spell.amount > 100; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    resolver.set_attack(target, (resolver.state().at(target).attack * spell.amount + 99) / 100);
  }

  static constexpr Points worth(int amount) { return amount < 100 ? 109 : amount < 200 ? 200 : 380; }

  static std::string noun(int amount) {
    return amount < 100 ? tr("half attack") : amount < 200 ? tr("+50% attack") : tr("double attack");
  }
  static std::string deed(int amount, const std::string& whom) {
    return amount < 100   ? tr("Half attack for {}.", whom)
           : amount < 200 ? tr("+50% attack for {}.", whom)
                          : tr("Double attack for {}.", whom);
  }

  static constexpr Points gain(const fight::State& state, const Spell& spell, fight::Place target) {
    const int attack = state.at(target).attack;
    const int change = (attack * spell.amount + 99) / 100 - attack;
    return attack_worth * std::max(change, -change) * (state.is_ready(target) ? 3 : 2) / 2;
  }

  static Words words(const Spell& spell) {
    return {spell.amount < 100   ? tr("Halve a monster's attack.")
            : spell.amount < 200 ? tr("A monster's attack grows by half.")
                                 : tr("Double a monster's attack."),
            tr("Halves round up. It lasts until the monster is cleansed.")};
  }

  static constexpr bool is_of_use(const fight::State& state, const fight::Faces& /*faces*/,
                                  fight::Place target) {
    return state.at(target).attack > 0;
  }

  static constexpr Threat threat(const Spell& spell) { return {.doublings = helps(spell) ? 1 : 0}; }
};

}  // namespace mythtrail::effects
