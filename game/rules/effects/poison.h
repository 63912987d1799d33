#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Takes life as each of the victim's next turns begins.
struct Poison : Rule<Reach::anyone> {
  static constexpr Effect effect = Effect::poison;
  static constexpr std::string_view key = "poison";
  static constexpr std::string_view name = to_tr("Poison");
  static constexpr std::string_view meaning =
      to_tr("Poison deals that damage as each of the victim's next 3 turns begins.");
  static constexpr int amounts[] = {1, 2, 3};
  static constexpr SpellPrice strengths[] = {
      {"poison", "6/2", {effect, 6, 2}, 5},
      {"poison", "6/3", {effect, 6, 3}, 4},
      {"poison", "9/3", {effect, 9, 3}, 6},
  };

  static constexpr bool helps(const Spell& /*spell*/) { return false; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    resolver.poison(target, spell.amount, spell.turns);
  }

  static constexpr Points worth(int amount) { return 76 * amount; }
  static constexpr Points worth_on_hero(int amount) { return 110 * amount; }

  static std::string noun(int amount) { return tr("poison {}", amount); }
  static std::string deed(int amount, const std::string& whom) {
    return tr("Poison {} for {}.", amount, whom);
  }

  static constexpr Points gain(const fight::State& state, const Spell& spell, fight::Place target) {
    const fight::Fighter& victim = state.at(target);
    if (victim.poison_left() >= victim.life) return 0;
    return loss_worth(victim, target.is_hero(), spell.amount) * 2 / 3;
  }

  static Words words(const Spell& spell) {
    return {tr("Poison: {} damage a turn, for {} turns.", spell.amount / spell.turns, spell.turns),
            tr("It hurts a monster or hero as their turn begins. Poisons add up.")};
  }
};

}  // namespace mythtrail::effects
