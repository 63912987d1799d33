#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Takes from a monster's attack.
struct LowerAttack : Rule<Reach::monsters> {
  static constexpr Effect effect = Effect::lower_attack;
  static constexpr std::string_view key = "lower_attack";
  static constexpr std::string_view name = to_tr("Weaken");
  static constexpr std::string_view meaning = to_tr("It lasts until the monster is cleansed.");
  static constexpr int amounts[] = {1, 2, 3, 4, 5};
  static constexpr SpellPrice strengths[] = {
      {"lower_attack", "2", {effect, 2}, 4},
      {"lower_attack", "4", {effect, 4}, 8},
  };

  static constexpr bool helps(const Spell& /*spell*/) { return false; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    resolver.set_attack(target, resolver.state().at(target).attack - spell.amount);
  }

  static constexpr Points worth(int amount) { return 60 * amount; }

  static std::string noun(int amount) { return tr("−{} attack", amount); }
  static std::string deed(int amount, const std::string& whom) {
    return tr("−{} attack for {}.", amount, whom);
  }

  static constexpr Points gain(const fight::State& state, const Spell& spell, fight::Place target) {
    return attack_worth * std::min<int>(spell.amount, state.at(target).attack);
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
