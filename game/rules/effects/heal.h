#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Gives life.
struct Heal : Rule<Reach::anyone> {
  static constexpr Effect effect = Effect::heal;
  static constexpr std::string_view key = "heal";
  static constexpr std::string_view name = to_tr("Heal");
  static constexpr std::string_view meaning =
      to_tr("A hero stops at 30. A monster can grow past its printed life.");
  static constexpr int amounts[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
  static constexpr SpellPrice strengths[] = {
      {"heal", "1", {effect, 1}, 1},    {"heal", "2", {effect, 2}, 2}, {"heal", "3", {effect, 3}, 3},
      {"heal", "4", {effect, 4}, 4},    {"heal", "5", {effect, 5}, 5}, {"heal", "6", {effect, 6}, 6},
      {"heal", "7", {effect, 7}, 7},    {"heal", "8", {effect, 8}, 8}, {"heal", "9", {effect, 9}, 9},
      {"heal", "10", {effect, 10}, 10},
  };

  static constexpr bool helps(const Spell& /*spell*/) { return true; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    resolver.heal(target, spell.amount);
  }

  static constexpr Points worth(int amount) { return 33 * amount; }
  static constexpr Points worth_on_hero(int amount) { return 28 * amount; }

  static std::string noun(int amount) { return tr("+{} life", amount); }
  static std::string deed(int amount, const std::string& whom) {
    return tr("+{} life for {}.", amount, whom);
  }

  static constexpr Points gain(const fight::State& state, const Spell& spell, fight::Place target) {
    const fight::Fighter& fighter = state.at(target);
    if (!target.is_hero()) return monster_life_worth * spell.amount + fighter.attack;
    return std::max(
        0, life_worth(std::min(fighter.life + spell.amount, fight::hero_life)) - life_worth(fighter.life));
  }

  static Words words(const Spell& spell) {
    return {tr("Heal {} life.", spell.amount),
            tr("A hero stops at 30. A monster can grow past its printed life.")};
  }

  static constexpr bool is_of_use(const fight::State& state, const fight::Faces& /*faces*/,
                                  fight::Place target) {
    return !target.is_hero() || state.at(target).life < fight::hero_life;
  }

  static constexpr Threat threat(const Spell& /*spell*/) { return {}; }
};

}  // namespace mythtrail::effects
