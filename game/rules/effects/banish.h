#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Defeats a monster, whatever its life and its shield.
struct Banish : Rule<Reach::monsters> {
  static constexpr Effect effect = Effect::banish;
  static constexpr std::string_view key = "banish";
  static constexpr std::string_view name = to_tr("Banish");
  static constexpr std::string_view meaning =
      to_tr("A banished monster is defeated, whatever its life and its shield.");

  static constexpr bool helps(const Spell& /*spell*/) { return false; }

  static void cast(auto& resolver, const Spell& /*spell*/, fight::Place target) { resolver.remove(target); }

  static constexpr Points worth(int /*amount*/) { return 511; }

  static std::string deed(int /*amount*/, const std::string& whom) { return tr("Banish {}.", whom); }

  static constexpr Points gain(const fight::State& state, const Spell& /*spell*/, fight::Place target) {
    return body_worth(state.at(target));
  }

  static constexpr Threat threat(const Spell& /*spell*/) { return {}; }
};

}  // namespace mythtrail::effects
