#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Takes a monster out of the fight until its owner's next turn is over.
struct Sleep : Rule<Reach::monsters> {
  static constexpr Effect effect = Effect::sleep;
  static constexpr std::string_view key = "sleep";
  static constexpr std::string_view name = to_tr("Sleep");
  static constexpr std::string_view meaning =
      to_tr("A sleeping monster misses its next turn. It neither taunts nor strikes back.");

  static constexpr bool helps(const Spell& /*spell*/) { return false; }

  static void cast(auto& resolver, const Spell& /*spell*/, fight::Place target) {
    resolver.put_to_sleep(target);
  }

  static constexpr Points worth(int /*amount*/) { return 166; }

  static std::string noun(int /*amount*/) { return tr("sleep"); }
  static std::string deed(int /*amount*/, const std::string& whom) { return tr("Sleep for {}.", whom); }

  static constexpr Points gain(const fight::State& state, const Spell& /*spell*/, fight::Place target) {
    return state.is_asleep(target) ? 0 : attack_worth * state.at(target).attack * 2 / 3;
  }

  static constexpr Threat threat(const Spell& /*spell*/) { return {}; }
};

}  // namespace mythtrail::effects
