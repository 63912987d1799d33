#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Makes a monster hit itself half of the time, for two turns.
struct Confuse : Rule<Reach::monsters> {
  static constexpr Effect effect = Effect::confuse;
  static constexpr std::string_view key = "confuse";
  static constexpr std::string_view name = to_tr("Confuse");
  static constexpr std::string_view meaning =
      to_tr("For two turns, a confused monster hits itself half of the time.");

  static constexpr bool helps(const Spell& /*spell*/) { return false; }

  static void cast(auto& resolver, const Spell& /*spell*/, fight::Place target) { resolver.confuse(target); }

  static constexpr Points worth(int /*amount*/) { return 168; }

  static std::string noun(int /*amount*/) { return tr("confusion"); }
  static std::string deed(int /*amount*/, const std::string& whom) { return tr("Confuse {}.", whom); }

  static constexpr Points gain(const fight::State& state, const Spell& /*spell*/, fight::Place target) {
    return state.is_confused(target) ? 0 : attack_worth * state.at(target).attack * 2 / 3;
  }

  static constexpr Threat threat(const Spell& /*spell*/) { return {}; }
};

}  // namespace mythtrail::effects
