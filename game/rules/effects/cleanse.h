#pragma once

#include "game/rules/effects/rule.h"

namespace mythtrail::effects {

// Ends whatever lasts, good or bad.
struct Cleanse : Rule<Reach::anyone> {
  static constexpr Effect effect = Effect::cleanse;
  static constexpr std::string_view key = "cleanse";
  static constexpr std::string_view name = to_tr("Cleanse");
  static constexpr std::string_view meaning =
      to_tr("It ends sleep, confusion and poison, and undoes every change of attack, good or bad.");
  static constexpr SpellPrice strengths[] = {
      {"cleanse", "true", {effect}, 3},
  };
  static constexpr bool suits_both_sides = true;

  static constexpr bool helps(const Spell& /*spell*/) { return true; }

  static void cast(auto& resolver, const Spell& /*spell*/, fight::Place target) { resolver.cleanse(target); }

  static constexpr Points worth(int /*amount*/) { return 15; }
  static constexpr Points worth_on_hero(int /*amount*/) { return 10; }

  static std::string noun(int /*amount*/) { return tr("cleansing"); }
  static std::string deed(int /*amount*/, const std::string& whom) { return tr("Cleanse {}.", whom); }

  static constexpr Points gain(const fight::State& state, const Spell& /*spell*/, fight::Place target) {
    if (target.seat != state.to_move) return 0;
    const fight::Fighter& fighter = state.at(target);
    const bool hindered = state.is_asleep(target) || state.is_confused(target);
    return monster_life_worth * fighter.poison_left() + (hindered ? attack_worth * fighter.attack / 2 : 0);
  }

  static Words words(const Spell& /*spell*/) {
    return {tr("Remove all effects from a monster or hero."),
            tr("It ends sleep, confusion and poison, and undoes every change of attack, good or bad.")};
  }

  static constexpr bool is_of_use(const fight::State& state, const fight::Faces& faces, fight::Place target) {
    const fight::Fighter& fighter = state.at(target);
    const int printed = target.is_hero() ? 0 : faces[target.seat][fighter.card].attack;
    if (target.seat != state.to_move) return fighter.attack > printed;
    return fighter.attack < printed || fighter.poison_left() > 0 || state.is_asleep(target) ||
           state.is_confused(target);
  }

  static constexpr fight::Slot hasty_target(const Spell& /*spell*/, const fight::Side& own) {
    const fight::SlotSet ailing = own.asleep | own.confused | own.poisoned;
    return ailing.empty() ? nobody : *ailing.begin();
  }
};

}  // namespace mythtrail::effects
