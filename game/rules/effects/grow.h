#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Adds to both attack and life.
struct Grow : Rule<Reach::monsters> {
  static constexpr Effect effect = Effect::grow;
  static constexpr std::string_view key = "grow";
  static constexpr std::string_view name = to_tr("Grow");
  static constexpr std::string_view meaning = to_tr("The first number is attack, and the second life.");
  static constexpr int amounts[] = {1, 2, 3, 4, 5};

  static constexpr bool helps(const Spell& /*spell*/) { return true; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    resolver.set_attack(target, resolver.state().at(target).attack + spell.amount);
    resolver.heal(target, spell.amount);
  }

  static constexpr Points worth(int amount) { return 142 * amount; }

  static std::string noun(int amount) { return fmt::format("+{0}/+{0}", amount); }
  static std::string deed(int amount, const std::string& whom) {
    return tr("+{0}/+{0} for {1}.", amount, whom);
  }

  static constexpr Points gain(const fight::State& state, const Spell& spell, fight::Place target) {
    return (attack_worth + monster_life_worth) * spell.amount +
           (state.is_ready(target) ? attack_worth / 2 : 0);
  }
};

}  // namespace mythtrail::effects
