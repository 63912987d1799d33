#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Takes life.
struct Damage : Rule<Reach::anyone> {
  static constexpr Effect effect = Effect::damage;
  static constexpr std::string_view key = "damage";
  static constexpr std::string_view name = to_tr("Damage");
  static constexpr int amounts[] = {1, 2, 3, 4, 5, 6, 7, 8};
  static constexpr SpellPrice strengths[] = {
      {"damage", "1", {effect, 1}, 2}, {"damage", "2", {effect, 2}, 4}, {"damage", "3", {effect, 3}, 6},
      {"damage", "4", {effect, 4}, 8}, {"damage", "5", {effect, 5}, 9}, {"damage", "6", {effect, 6}, 10},
  };

  static constexpr bool helps(const Spell& /*spell*/) { return false; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    resolver.hurt(target, spell.amount);
  }

  static constexpr Points worth(int amount) { return 79 * amount; }
  static constexpr Points worth_on_hero(int amount) { return 61 * amount; }

  static std::string noun(int amount) { return tr("{} damage", amount); }
  static std::string deed(int amount, const std::string& whom) {
    return tr("{} damage to {}.", amount, whom);
  }

  static constexpr Points gain(const fight::State& state, const Spell& spell, fight::Place target) {
    if (state.has_shield(target)) return shield_worth(state.at(target)) * 3 / 4;
    return loss_worth(state.at(target), target.is_hero(), spell.amount);
  }

  static Words words(const Spell& spell) {
    return {tr("Deal {} damage.", spell.amount),
            tr("Aim at any monster or hero. Taunt does not stop spells.")};
  }

  static constexpr fight::Slot hasty_target(const Spell& spell, const fight::Side& rival) {
    const fight::Slot victim = fiercest(rival, rival.monsters, spell.amount);
    return victim == nobody || rival.hero().life <= spell.amount ? fight::hero_slot : victim;
  }
};

}  // namespace mythtrail::effects
