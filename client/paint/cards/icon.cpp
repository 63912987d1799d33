#include "client/paint/cards/icon.h"

#include <algorithm>
#include <array>

#include "client/paint/cards/spell_look.h"
#include "client/paint/shapes.h"
#include "game/rules/cards/price.h"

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

// In the order of Icon::Shape.
constexpr std::array icon_outlines{disc_in, star_in, burst_in, heart_in, shield_in};

// A long number stands out of a small sign, rather than become too small to read.
void numeral(Canvas& canvas, Rect area, const Text& number) {
  constexpr double least_size = 12;
  const std::size_t length = number.plain().size();
  const double size = std::max(least_size, area.h * (length > 1 ? 0.5 : 0.58));
  const Size box{std::max(area.w * 0.9, 0.75 * least_size * length), area.h * 1.4};
  canvas.text(number, Rect::around(area.centre(), box),
              {.font = Font::heavy,
               .size = size,
               .color = theme::white,
               .align = Align::centre,
               .outline = theme::navy,
               .shrink_to = std::max(0.7, least_size / size)});
}

}  // namespace

Icon icon_of(cards::Special special) {
  constexpr std::array by_special{Icon::sleep, Icon::confuse, Icon::weaken, Icon::poison};
  return by_special.at(static_cast<std::size_t>(special) - 1);
}

Icon icon_of(const cards::Spell& spell) {
  const auto priced = std::ranges::find(cards::spell_prices(), spell, &cards::SpellPrice::spell);
  MT_CHECK(priced != cards::spell_prices().end());
  return std::ranges::find(spell_looks(), priced->key, &SpellLook::key)->icon;
}

void icon(Canvas& canvas, Rect area, Icon which, const Text& number) {
  gem(canvas, icon_outlines.at(static_cast<std::size_t>(which.shape))(area), area, which.color);
  if (which.symbol == Symbol::none) return numeral(canvas, area, number);

  canvas.symbol(which.symbol, area.centre(), area.h * 0.54, theme::white, which.color.darker(0.6));
  if (number.empty()) return;
  const Rect foot = Rect::around(area.at(0.86, 0.84), std::max(14.0, area.w * 0.58));
  gem(canvas, disc_in(foot), foot, theme::navy);
  numeral(canvas, foot.inset(-foot.w * 0.14), number);
}

}  // namespace mythtrail::paint
