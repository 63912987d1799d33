#include "game/rules/cards/backfire.h"

#include "game/rules/cards/standard.h"
#include "game/rules/effects/table.h"

namespace mythtrail::cards {

namespace {

bool backfires(const Spell& spell, Aim aim) {
  if (effects::All::with(spell.effect, [](auto rule) { return rule.suits_both_sides; })) return false;
  return aim == (effects::helps(spell) ? Aim::rival_side : Aim::own_side);
}

}  // namespace

bool backfires(const Card& spell, Rules rules, Aim aim) {
  if (rules != Rules::standard) return backfires(*spell.spell(), aim);
  return std::ranges::any_of(design_of(spell).abilities, [&](const Ability& ability) {
    return ability.target <= Target::chosen_monster && backfires(effects::spell_of(ability), aim);
  });
}

}  // namespace mythtrail::cards
