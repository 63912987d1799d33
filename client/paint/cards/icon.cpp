#include "client/paint/cards/icon.h"

#include <array>

#include "client/paint/shapes.h"

namespace mythtrail::paint {
namespace {

Path disc_in(Rect area) {
  return Path::circle(area.centre(), area.w * 0.46);
}
Path star_in(Rect area) {
  return Path::star(area.at(0.5, 0.52), 5, area.w * 0.56, area.w * 0.35);
}
Path burst_in(Rect area) {
  return Path::star(area.centre(), 8, area.w * 0.52, area.w * 0.38);
}
Path heart_in(Rect area) {
  return Path::heart(area.inset(0, area.h * 0.03).moved({0, area.h * 0.05}));
}
Path shield_in(Rect area) {
  return Path::shield(area.inset(area.w * 0.06, 0));
}

struct IconLook {
  Path (*outline)(Rect);
  Color color;
  Symbol symbol = Symbol::none;
};

// In the order of Icon.
constexpr auto icon_looks = std::to_array<IconLook>({
    {star_in, Color::rgb(0x2F8FEA)},
    {burst_in, Color::rgb(0xF29A1F)},
    {heart_in, Color::rgb(0xE0344F)},
    {shield_in, Color::rgb(0x7F92AB), Symbol::shield},
    {disc_in, Color::rgb(0x4A55C9), Symbol::moon},
    {disc_in, Color::rgb(0xD053B6), Symbol::question},
    {disc_in, Color::rgb(0x96683C), Symbol::sink},
    {disc_in, Color::rgb(0x56A01E), Symbol::flask},
    {disc_in, theme::red, Symbol::bolt},
    {disc_in, Color::rgb(0x22A877), Symbol::plus},
    {disc_in, Color::rgb(0xE88A12), Symbol::rise},
    {disc_in, theme::violet, Symbol::cards},
    {disc_in, Color::rgb(0x1FA9CF), Symbol::water},
    {disc_in, Color::rgb(0xEB3B2E), Symbol::crosshairs},
});
static_assert(icon_looks.size() == icon_count);

const IconLook& look_of(Icon icon) {
  return icon_looks.at(static_cast<std::size_t>(icon));
}

void numeral(Canvas& canvas, Rect area, const Text& number) {
  const double size = area.h * (number.plain().size() > 1 ? 0.5 : 0.58);
  canvas.text(number, area.inset(area.w * 0.05, -area.h * 0.2),
              {.font = Font::heavy,
               .size = size,
               .color = theme::white,
               .align = Align::centre,
               .outline = theme::navy});
}

}  // namespace

Icon icon_of(cards::Special special) {
  constexpr std::array by_special{Icon::sleep, Icon::confuse, Icon::weaken, Icon::poison};
  return by_special.at(static_cast<std::size_t>(special) - 1);
}

Icon icon_of(const cards::Spell& spell) {
  using enum cards::Effect;
  switch (spell.effect) {
    case damage:
      return Icon::damage;
    case poison:
      return Icon::poison;
    case lower_attack:
      return Icon::weaken;
    case raise_attack:
      return Icon::strengthen;
    case scale_attack:
      return spell.amount < 100 ? Icon::weaken : Icon::strengthen;
    case draw:
      return Icon::draw;
    case cleanse:
      return Icon::cleanse;
    case heal:
      break;
  }
  return Icon::heal;
}

Color color_of(Icon icon) {
  return look_of(icon).color;
}

void icon(Canvas& canvas, Rect area, Icon which, const Text& number) {
  const IconLook& look = look_of(which);
  gem(canvas, look.outline(area), area, look.color);
  if (look.symbol == Symbol::none) return numeral(canvas, area, number);

  canvas.symbol(look.symbol, area.centre(), area.h * 0.54, theme::white, look.color.darker(0.6));
  if (number.empty()) return;
  const Rect foot = Rect::around(area.at(0.86, 0.84), area.w * 0.58);
  gem(canvas, disc_in(foot), foot, theme::navy);
  numeral(canvas, foot.inset(-foot.w * 0.14), number);
}

}  // namespace mythtrail::paint
