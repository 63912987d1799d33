#include "tools/cli/commands/space_math/heat_map.h"

#include "client/paint/canvas.h"

namespace mythtrail::cli {
namespace {

using paint::Color;
using paint::Path;
using paint::Rect;
using space_math::Traits;
namespace theme = paint::theme;

constexpr paint::TextStyle heat_label{.size = 20, .color = theme::parchment, .align = paint::Align::centre};

HeatAxis axis_over(const space_math::Trait& trait, const std::vector<Traits>& levels,
                   const std::vector<Traits>& marked) {
  constexpr int most_bins = 60;
  int highest = 0;
  for (const auto* sample : {&levels, &marked}) {
    for (const Traits& level : *sample) highest = std::max(highest, level.*trait.value);
  }
  const int bin_width = highest / most_bins + 1;
  return {trait, bin_width, highest / bin_width + 1};
}

// Brightness rises all the way, so it reads in grey too.
std::vector<Color> heat_colors() {
  return {Color::rgb(0x3B2A7A), Color::rgb(0x9C2F7F), Color::rgb(0xE8593F), Color::rgb(0xFBB42C),
          Color::rgb(0xFFFBD0)};
}

Color heat_color(double share) {
  const std::vector<Color> colors = heat_colors();
  const double along = share * (colors.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(along), colors.size() - 2);
  return colors[below].mixed(colors[below + 1], along - below);
}

double share_along(const HeatAxis& axis, int value) {
  return (value + 0.5) / (axis.bins * axis.bin_width);
}

void paint_heat_axes(paint::Canvas& canvas, Rect plot, const HeatMap& map) {
  for (const HeatAxis* axis : {&map.x, &map.y}) {
    const int end = axis->bins * axis->bin_width;
    const int step = end <= 15 ? 1 : (end / 70 + 1) * 5;
    for (int value = 0; value < end; value += step) {
      const double share = share_along(*axis, value);
      const paint::Point at = axis == &map.x ? plot.at(share, 1) : plot.at(0, 1 - share);
      const paint::Point outwards = axis == &map.x ? paint::Point{0, 7} : paint::Point{-8, 0};
      canvas.stroke(Path::line(at, at + outwards), theme::mist, 1.5);
      canvas.text(std::to_string(value), Rect::around(at + outwards * 3.6, {60, 28}), heat_label);
    }
  }
  canvas.stroke(Path::rectangle(plot), theme::mist, 1.5);
  canvas.text(map.x.trait.meaning, {plot.x, plot.bottom() + 44, plot.w, 30}, heat_label);
  canvas.transformed({plot.x - 78, plot.centre().y}, -90, 1, [&] {
    canvas.text(map.y.trait.meaning, Rect::around({}, {plot.h, 30}), heat_label);
  });
}

void paint_ring(paint::Canvas& canvas, paint::Point at) {
  canvas.stroke(Path::circle(at, 8), theme::navy, 6);
  canvas.stroke(Path::circle(at, 8), Color::rgb(0x7FE3FF), 3);
}

}  // namespace

HeatMap heat_map_of(const std::vector<Traits>& levels, std::vector<Traits> marked, const space_math::Trait& x,
                    const space_math::Trait& y) {
  HeatMap map{axis_over(x, levels, marked), axis_over(y, levels, marked), {}, std::move(marked)};
  map.counts.assign(map.y.bins, std::vector<int>(map.x.bins));
  for (const Traits& level : levels)
    ++map.counts[level.*y.value / map.y.bin_width][level.*x.value / map.x.bin_width];
  return map;
}

paint::Image paint_heat_map(const HeatMap& map, const std::string& title) {
  const Rect page{0, 0, 1200, 800};
  const Rect plot{110, 80, 920, 620};
  paint::Image picture(static_cast<int>(page.w), static_cast<int>(page.h));
  paint::Canvas canvas(picture);
  canvas.fill(Path::rectangle(page), theme::navy);
  canvas.text(title, {plot.x, 16, page.w - 2 * plot.x, 50},
              {.font = paint::Font::heading, .size = 32, .color = theme::gold});

  int most = 2;
  for (const auto& row : map.counts) most = std::max(most, std::ranges::max(row));
  for (int y = 0; y < map.y.bins; ++y) {
    for (int x = 0; x < map.x.bins; ++x) {
      const Rect bin = plot.column(x, map.x.bins).row(map.y.bins - 1 - y, map.y.bins).inset(0.5);
      if (const int count = map.counts[y][x]; count > 0)
        canvas.fill(Path::rectangle(bin), heat_color(std::log(count) / std::log(most)));
    }
  }
  for (const Traits& level : map.marked) {
    paint_ring(canvas, plot.at(share_along(map.x, level.*map.x.trait.value),
                               1 - share_along(map.y, level.*map.y.trait.value)));
  }
  paint_heat_axes(canvas, plot, map);

  const Rect scale{plot.right() + 44, plot.y + 44, 30, 420};
  canvas.text("Levels", {plot.right() + 20, plot.y, 130, 30}, heat_label);
  canvas.fill(Path::rectangle(scale), paint::Brush::linear(scale.at(0, 1), scale.at(0, 0), heat_colors()));
  for (const int count : {1, static_cast<int>(std::sqrt(most)), most}) {
    const paint::Point at = scale.at(1, 1 - std::log(count) / std::log(most));
    canvas.text(std::to_string(count), Rect::around(at + paint::Point{40, 0}, {70, 28}), heat_label);
  }
  paint_ring(canvas, {plot.right() + 85, plot.bottom() - 70});
  canvas.text("A fixed level", {plot.right() + 20, plot.bottom() - 52, 130, 30}, heat_label);
  return picture;
}

}  // namespace mythtrail::cli
