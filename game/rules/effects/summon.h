#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Brings Little Ants to a hero's side, as far as there is room.
struct Summon : Rule<Reach::heroes> {
  static constexpr Effect effect = Effect::summon;
  static constexpr std::string_view key = "summon";
  static constexpr std::string_view name = to_tr("Call ants");
  static constexpr std::string_view meaning =
      to_tr("A Little Ant is a Wild monster with 1 attack and 1 life.");
  static constexpr int amounts[] = {1, 2, 3, 4};

  static constexpr bool helps(const Spell& /*spell*/) { return true; }

  static void cast(auto& resolver, const Spell& spell, fight::Place target) {
    for (int i = 0; i < spell.amount; ++i) resolver.summon_ant(target.seat);
  }

  static constexpr Points worth_on_hero(int amount) { return 65 * amount; }

  static std::string deed(int amount, const std::string& /*whom*/) {
    return tr_n("Call {} ant.", "Call {} ants.", amount);
  }

  static constexpr Points gain(const fight::State& state, const Spell& spell, fight::Place target) {
    const int room = fight::max_monsters - state.sides[target.seat].monsters.size();
    return body_worth({.attack = 1, .life = 1}) * std::min(spell.amount, room);
  }

  static constexpr Threat threat(const Spell& /*spell*/) { return {}; }
};

}  // namespace mythtrail::effects
