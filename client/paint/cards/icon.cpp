#include "client/paint/cards/icon.h"

#include <algorithm>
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
Path tile_in(Rect area) {
  return Path::rounded(area.inset(area.w * 0.06), area.w * 0.2);
}
Path hexagon_in(Rect area) {
  return Path::star(area.centre(), 3, area.w * 0.52, area.w * 0.52);
}
Path diamond_in(Rect area) {
  return Path::star(area.centre(), 2, area.w * 0.5, area.w * 0.38);
}

// In the order of Icon::Shape.
constexpr std::array icon_outlines{disc_in, star_in, burst_in, heart_in, tile_in, hexagon_in, diamond_in};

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
