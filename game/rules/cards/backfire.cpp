#include "game/rules/cards/backfire.h"

#include "game/rules/effects/table.h"

namespace mythtrail::cards {

bool backfires(const Spell& spell, Aim aim) {
  if (effects::All::with(spell.effect, [](auto rule) { return rule.suits_both_sides; })) return false;
  return aim == (effects::helps(spell) ? Aim::rival_side : Aim::own_side);
}

}  // namespace mythtrail::cards
