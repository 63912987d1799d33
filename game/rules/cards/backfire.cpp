#include "game/rules/cards/backfire.h"

namespace mythtrail::cards {

bool backfires(const Spell& spell, Aim aim) {
  switch (spell.effect) {
    case Effect::damage:
    case Effect::poison:
    case Effect::lower_attack:
      return aim == Aim::own_side;
    case Effect::raise_attack:
    case Effect::draw:
    case Effect::heal:
      return aim == Aim::rival_side;
    case Effect::scale_attack:
      return aim == (spell.amount < 100 ? Aim::own_side : Aim::rival_side);
    case Effect::cleanse:
      break;
  }
  return false;
}

}  // namespace mythtrail::cards
