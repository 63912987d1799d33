#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Makes the next damage to a monster do nothing.
struct Shield : Rule<Reach::monsters> {
  static constexpr Effect effect = Effect::shield;
  static constexpr std::string_view key = "shield";
  static constexpr std::string_view name = to_tr("Shield");
  static constexpr std::string_view meaning = to_tr("A shield takes the next damage, however much it is.");

  static constexpr bool helps(const Spell& /*spell*/) { return true; }

  static void cast(auto& resolver, const Spell& /*spell*/, fight::Place target) { resolver.shield(target); }

  static constexpr Points worth(int /*amount*/) { return 114; }

  static std::string noun(int /*amount*/) { return tr("a shield"); }
  static std::string deed(int /*amount*/, const std::string& whom) { return tr("A shield for {}.", whom); }

  static constexpr Points gain(const fight::State& state, const Spell& /*spell*/, fight::Place target) {
    return state.has_shield(target) ? 0 : shield_worth(state.at(target));
  }

  static constexpr Threat threat(const Spell& /*spell*/) { return {}; }
};

}  // namespace mythtrail::effects
