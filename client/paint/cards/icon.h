// The signs of the card game. Each differs from the others in shape or symbol, and not in colour alone.
#pragma once

#include <cstdint>

#include "client/paint/canvas.h"
#include "game/rules/cards/card.h"

namespace mythtrail::paint {

enum class Icon : std::uint8_t {
  stars,
  attack,
  life,
  taunt,
  sleep,
  confuse,
  weaken,
  poison,
  damage,
  heal,
  strengthen,
  draw,
  cleanse,
  target,
};
inline constexpr int icon_count = static_cast<int>(Icon::target) + 1;

// `special` is not Special::none.
Icon icon_of(cards::Special special);
Icon icon_of(const cards::Spell& spell);
Color color_of(Icon icon);

// `number` stands on an icon that has no symbol, and in a small disc at the foot of one that has.
void icon(Canvas& canvas, Rect area, Icon which, const Text& number = {});

}  // namespace mythtrail::paint
