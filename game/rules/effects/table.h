// The table of card effects.
#pragma once

#include <array>

#include "game/rules/effects/banish.h"
#include "game/rules/effects/cleanse.h"
#include "game/rules/effects/confuse.h"
#include "game/rules/effects/damage.h"
#include "game/rules/effects/draw.h"
#include "game/rules/effects/grow.h"
#include "game/rules/effects/heal.h"
#include "game/rules/effects/lower_attack.h"
#include "game/rules/effects/poison.h"
#include "game/rules/effects/raise_attack.h"
#include "game/rules/effects/scale_attack.h"
#include "game/rules/effects/shield.h"
#include "game/rules/effects/sleep.h"
#include "game/rules/effects/summon.h"

namespace mythtrail::effects {

template <typename... Rules>
struct Table {
  // Returns visit(Rule()) for the rule of `effect`, which must have one. It compiles to a switch.
  template <typename Visit>
  [[gnu::always_inline]] static constexpr auto with(Effect effect, Visit visit) {
    return first_that_fits<Rules...>(effect, visit);
  }

  static constexpr void for_each(auto visit) { (visit(Rules()), ...); }

  // The classic ones. In the order of the rows, except that the spells of one key stand together.
  static constexpr auto spells() {
    std::array<SpellPrice, (std::size(Rules::strengths) + ...)> all{};
    auto end = all.begin();
    ((end = std::ranges::copy(Rules::strengths, end).out), ...);
    for (auto placed = all.begin(); placed + 1 != end; ++placed) {
      const auto same_key = std::ranges::find(placed + 1, end, placed->key, &SpellPrice::key);
      if (same_key != end) std::rotate(placed + 1, same_key, same_key + 1);
    }
    return all;
  }

 private:
  template <typename First, typename... Rest, typename Visit>
  [[gnu::always_inline]] static constexpr auto first_that_fits([[maybe_unused]] Effect effect, Visit& visit) {
    if constexpr (sizeof...(Rest) > 0) {
      if (effect != First::effect) return first_that_fits<Rest...>(effect, visit);
    }
    return visit(First());
  }
};

using All = Table<Damage, Poison, ScaleAttack, LowerAttack, RaiseAttack, Draw, Cleanse, Heal, Grow, Shield,
                  Sleep, Confuse, Summon, Banish>;

inline constexpr auto all_spells = All::spells();

// Whether a player would want `spell` cast on their own side.
constexpr bool helps(const Spell& spell) {
  return All::with(spell.effect, [&](auto rule) { return rule.helps(spell); });
}

constexpr Reach reach_of(Effect effect) {
  return All::with(effect, [](auto rule) { return rule.reach; });
}

}  // namespace mythtrail::effects
