#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Adds to a monster's attack.
struct RaiseAttack : Rule<Reach::monsters> {
  static constexpr Effect effect = Effect::raise_attack;
  static constexpr std::string_view key = "raise_attack";
  static constexpr std::string_view name = to_tr("Strengthen");
  static constexpr std::string_view meaning = to_tr("It lasts until the monster is cleansed.");
  static constexpr int amounts[] = {1, 2, 3, 4, 5};
  static constexpr SpellPrice strengths[] = {
      {"raise_attack", "2", {effect, 2}, 4},
      {"raise_attack", "4", {effect, 4}, 8},
  };

  static constexpr bool helps(const Spell& /*spell*/) { return true; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    resolver.set_attack(target, resolver.state().at(target).attack + spell.amount);
  }

  static constexpr Points worth(int amount) { return 82 * amount; }

  static std::string noun(int amount) { return tr("+{} attack", amount); }
  static std::string deed(int amount, const std::string& whom) {
    return tr("+{} attack for {}.", amount, whom);
  }

  static constexpr Points gain(const fight::State& state, const Spell& spell, fight::Place target) {
    return (state.is_ready(target) ? attack_worth * 3 / 2 : attack_worth) * spell.amount +
           state.at(target).life;
  }

  static Words words(const Spell& spell) {
    return {tr("A monster gains {} attack.", spell.amount), tr("It lasts until the monster is cleansed.")};
  }
};

}  // namespace mythtrail::effects
