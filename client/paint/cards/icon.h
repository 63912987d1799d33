// The signs of the card game. Each differs from the others in shape or symbol, and not in colour alone.
#pragma once

#include <cstdint>

#include "client/paint/canvas.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/fight/faces.h"

namespace mythtrail::paint {

struct Icon {
  enum class Shape : std::uint8_t { disc, star, burst, heart, tile, hexagon, diamond };

  Symbol symbol = Symbol::none;
  Color color;
  Shape shape = Shape::disc;

  constexpr bool operator==(const Icon& other) const {
    return symbol == other.symbol && shape == other.shape;
  }

  // Those that the table and its events show. One that only a card has is in looks.cpp.
  static const Icon stars, attack, life, taunt, shield, sleep, confuse, weaken, poison, damage, heal,
      strengthen, draw, cleanse, target, ability, strike_back, waiting, power, perk;
};

inline constexpr Icon Icon::stars{Symbol::none, Color::rgb(0x2F8FEA), Shape::star};
inline constexpr Icon Icon::attack{Symbol::none, Color::rgb(0xF29A1F), Shape::burst};
inline constexpr Icon Icon::life{Symbol::none, Color::rgb(0xE0344F), Shape::heart};
inline constexpr Icon Icon::taunt{Symbol::bullhorn, Color::rgb(0x7F92AB), Shape::tile};
inline constexpr Icon Icon::shield{Symbol::shield, Color::rgb(0xE3AE1B), Shape::tile};
inline constexpr Icon Icon::sleep{Symbol::moon, Color::rgb(0x4A55C9)};
inline constexpr Icon Icon::confuse{Symbol::question, Color::rgb(0xD053B6)};
inline constexpr Icon Icon::weaken{Symbol::sink, Color::rgb(0x96683C)};
inline constexpr Icon Icon::poison{Symbol::flask, Color::rgb(0x56A01E)};
inline constexpr Icon Icon::damage{Symbol::bolt, theme::red};
inline constexpr Icon Icon::heal{Symbol::plus, Color::rgb(0x22A877)};
inline constexpr Icon Icon::strengthen{Symbol::rise, Color::rgb(0xE88A12)};
inline constexpr Icon Icon::draw{Symbol::cards, theme::violet};
inline constexpr Icon Icon::cleanse{Symbol::water, Color::rgb(0x1FA9CF)};
inline constexpr Icon Icon::target{Symbol::crosshairs, Color::rgb(0xEB3B2E)};
inline constexpr Icon Icon::ability{Symbol::magic, theme::violet};
inline constexpr Icon Icon::strike_back{Symbol::swords, Color::rgb(0xEB3B2E)};
inline constexpr Icon Icon::waiting{Symbol::hourglass, theme::grey};
inline constexpr Icon Icon::power{Symbol::person, theme::blue};
inline constexpr Icon Icon::perk{Symbol::gift, theme::amber};

// The signs of a card's parts, from the table in looks.cpp. A keyword is a tile, and a tribe a hexagon.
Icon icon_of(cards::Keyword keyword);
Icon icon_of(cards::Tribe tribe);
Icon icon_of(cards::Rarity rarity);
Icon icon_of(cards::Effect effect);
// That of its effect, except that halving an attack looks like lowering it.
Icon icon_of(const cards::Ability& ability);
// Icon::perk with the symbol of the first ability, or else of the stars or the cards that they add.
Icon icon_of(const fight::Perks& perks);
// `special` is not Special::none.
Icon icon_of(cards::Special special);
Icon icon_of(const cards::Spell& spell);

// `number` stands on an icon that has no symbol, and in a small disc at the foot of one that has.
void icon(Canvas& canvas, Rect area, Icon which, const Text& number = {});

}  // namespace mythtrail::paint
