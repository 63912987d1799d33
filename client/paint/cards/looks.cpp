// The sign of each part that a card can have. No switch has a default, so a part with no row fails the build.
#include <array>

#include "client/paint/cards/icon.h"

namespace mythtrail::paint {

Icon icon_of(cards::Keyword keyword) {
  const auto tile = [](Symbol symbol, std::uint32_t color) {
    return Icon{symbol, Color::rgb(color), Icon::Shape::tile};
  };
  using enum cards::Keyword;
  switch (keyword) {
    case taunt:
      return Icon::taunt;
    case swift:
      return tile(Symbol::hurry, 0x1FA9CF);
    case shield:
      return Icon::shield;
    case thorns:
      return tile(Symbol::asterisk, 0x3F8F3A);
    case ranged:
      return tile(Symbol::dart, 0xD9731A);
    case drain:
      return tile(Symbol::heart, 0x9C2560);
  }
  return {};
}

Icon icon_of(cards::Tribe tribe) {
  const auto hexagon = [](Symbol symbol, std::uint32_t color) {
    return Icon{symbol, Color::rgb(color), Icon::Shape::hexagon};
  };
  using enum cards::Tribe;
  switch (tribe) {
    case none:
      return hexagon(Symbol::minus, 0xA87B45);
    case wild:
      return hexagon(Symbol::paw, 0x4A9B45);
    case fire:
      return hexagon(Symbol::fire, 0xD2532B);
    case sea:
      return hexagon(Symbol::anchor, 0x2589C4);
    case stone:
      return hexagon(Symbol::cube, 0x7C8590);
    case night:
      return hexagon(Symbol::moon, 0x7348BD);
  }
  return {};
}

Icon icon_of(cards::Rarity rarity) {
  const auto diamond = [](std::uint32_t color) {
    return Icon{Symbol::none, Color::rgb(color), Icon::Shape::diamond};
  };
  using enum cards::Rarity;
  switch (rarity) {
    case common:
      return diamond(0xB5B2BD);
    case rare:
      return diamond(0x4FC3F7);
    case epic:
      return diamond(0xE063F0);
  }
  return {};
}

Icon icon_of(cards::Effect effect) {
  using enum cards::Effect;
  switch (effect) {
    case damage:
      return Icon::damage;
    case poison:
      return Icon::poison;
    case lower_attack:
      return Icon::weaken;
    case raise_attack:
      return Icon::strengthen;
    case scale_attack:
      return {Symbol::close, Icon::strengthen.color};
    case draw:
      return Icon::draw;
    case cleanse:
      return Icon::cleanse;
    case heal:
      return Icon::heal;
    case grow:
      return {Symbol::leaf, theme::green};
    case shield:
      return Icon::shield;
    case sleep:
      return Icon::sleep;
    case confuse:
      return Icon::confuse;
    case summon:
      return {Symbol::bug, Color::rgb(0x8A5A2B)};
    case banish:
      return {Symbol::ban, Color::rgb(0x4B3F72)};
  }
  return {};
}

Icon icon_of(const cards::Ability& ability) {
  return icon_of(cards::Spell{ability.effect, ability.amount});
}

Icon icon_of(const fight::Perks& perks) {
  Icon sign = Icon::perk;
  if (perks.cards > 0) sign.symbol = Icon::draw.symbol;
  if (perks.stars > 0) sign.symbol = Symbol::star;
  if (!perks.abilities.empty()) sign.symbol = icon_of(perks.abilities[0]).symbol;
  return sign;
}

Icon icon_of(cards::Special special) {
  constexpr std::array by_special{Icon::sleep, Icon::confuse, Icon::weaken, Icon::poison};
  return by_special.at(static_cast<std::size_t>(special) - 1);
}

Icon icon_of(const cards::Spell& spell) {
  const bool halves = spell.effect == cards::Effect::scale_attack && spell.amount < 100;
  return halves ? Icon::weaken : icon_of(spell.effect);
}

}  // namespace mythtrail::paint
