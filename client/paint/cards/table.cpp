#include "client/paint/cards/table.h"

#include "base/rng.h"
#include "client/paint/cards/card.h"
#include "client/paint/cards/icon.h"
#include "client/paint/shapes.h"

namespace mythtrail::paint {
namespace {

// The contour lines of a hill.
void contours(Canvas& canvas, Point summit, Rng& rng) {
  const double lean = rng.below(360);
  for (int ring = 1; ring <= 6; ++ring) {
    std::vector<Point> line;
    for (int degrees = 0; degrees < 360; degrees += 6) {
      const double wobble =
          towards(3 * degrees + lean, 0.13).x + towards(5 * degrees - lean + 9 * ring, 0.05).x;
      const Point spoke = towards(degrees, 19.0 * ring * (1 + wobble));
      line.push_back(summit + Point{spoke.x * 1.3, spoke.y * 0.8});
    }
    canvas.stroke(Path::polygon(line), theme::wood.alpha(0.13), 1.2);
  }
}

}  // namespace

void fight_board(Canvas& canvas, Rect area) {
  const double rim = std::min({11.0, area.w / 64, area.h / 32});
  const Path frame = Path::rounded(area, 19 + rim);
  canvas.shadow(frame, {.blur = 14, .offset = {0, 5}});
  canvas.fill(frame, Brush::vertical(area, {theme::wood.lighter(0.15), theme::wood.darker(0.35)}));
  canvas.stroke(frame, theme::ink, 5);
  canvas.stroke(frame, theme::gold, 2.2);

  const Rect map = area.inset(rim);
  const Path paper = Path::rounded(map, 20);
  const Color tan = Color::rgb(0xE9CB8F);
  canvas.fill(paper, Brush::radial(map.centre(), std::max(map.w, map.h) * 0.58,
                                   {tan.lighter(0.3), tan, tan.mixed(theme::wood, 0.25)}));
  canvas.clipped(paper, [&] {
    Rng rng(7);
    for (const Point hill : {Point{0.06, 0.15}, {0.58, 0.02}, {0.95, 0.82}, {0.3, 0.95}}) {
      contours(canvas, map.at(hill.x, hill.y), rng);
    }
    for (int speck = 0; speck < 160; ++speck) {
      const Point at{rng.below(1000) / 1000.0, rng.below(1000) / 1000.0};
      canvas.fill(Path::circle(map.at(at.x, at.y), rng.between(1, 3)), theme::wood.alpha(0.05));
    }
    Path border;
    border.move_to(map.at(0, 0.51)).curve_to(map.at(0.35, 0.45), map.at(0.65, 0.55), map.at(1, 0.49));
    canvas.stroke(border, theme::red.darker(0.25).alpha(0.6), 3, 9);
  });
  canvas.stroke(paper, theme::ink.alpha(0.7), 2);
}

void guard_rim(Canvas& canvas, Rect area) {
  const Rect outer = area.inset(-area.w * 0.093);
  Path rim;
  rim.move_to(outer.at(0, 0.04))
      .line_to(outer.at(0.5, -0.03))
      .line_to(outer.at(1, 0.04))
      .line_to(outer.at(1, 0.8))
      .curve_to(outer.at(0.95, 0.98), outer.at(0.7, 1), outer.at(0.5, 1.08))
      .curve_to(outer.at(0.3, 1), outer.at(0.05, 0.98), outer.at(0, 0.8))
      .close();
  gem(canvas, rim, outer, Icon::taunt.color);
}

void fumes(Canvas& canvas, Rect area) {
  const Color green = Icon::poison.color.lighter(0.25);
  canvas.fill(token_outline(area.inset(area.w * 0.05)),
              Brush::vertical(area, {green.alpha(0), green.alpha(0.25), green.alpha(0.85)}));
  Rng rng(3);
  for (int bubble = 0; bubble < 8; ++bubble) {
    const Point centre = area.at(0.16 + 0.1 * bubble, rng.between(40, 82) / 100.0);
    const Path outline = Path::circle(centre, area.w * rng.between(3, 7) / 120);
    canvas.fill(outline, green.alpha(0.7));
    canvas.stroke(outline, green.lighter(0.7), 1.4);
  }
}

void shield_glass(Canvas& canvas, Rect area) {
  const Color gold = Icon::shield.color.lighter(0.35);
  const Path glass = Path::rounded(area.inset(-area.w * 0.04), area.w * 0.3);
  canvas.fill(
      glass, Brush::radial(area.centre(), area.w * 0.62, {gold.alpha(0), gold.alpha(0.1), gold.alpha(0.85)}));
  canvas.stroke(glass, gold.lighter(0.5), area.w * 0.035);
}

void free_slot(Canvas& canvas, Rect area) {
  const Path outline = token_outline(area.inset(area.w * 0.068));
  canvas.fill(outline, theme::wood.alpha(0.07));
  canvas.stroke(outline, theme::wood.alpha(0.22), 2, 6);
}

void halo(Canvas& canvas, const Path& outline, double reach) {
  canvas.shadow(outline, {.color = theme::white, .blur = reach, .offset = {}});
  canvas.shadow(outline, {.color = theme::white, .blur = 0.7 * reach, .offset = {}});
  canvas.stroke(outline, theme::white.alpha(0.45), 9 + reach / 5);
  canvas.stroke(outline, theme::white, 8);
}

void sunburst(Canvas& canvas, Rect area) {
  const Point centre = area.centre();
  const double radius = area.w / 2;
  const Brush light =
      Brush::radial(centre, radius, {theme::white, theme::white.alpha(0.45), theme::white.alpha(0)});
  for (int degrees = 0; degrees < 360; degrees += 24) {
    canvas.fill(
        Path::polygon({centre, centre + towards(degrees, radius), centre + towards(degrees + 13, radius)}),
        light);
  }
}

void arrow_head(Canvas& canvas, Rect area, Color color) {
  gem(canvas, Path::polygon({area.at(0.5, 0), area.at(1, 1), area.at(0.5, 0.76), area.at(0, 1)}), area,
      color);
}

}  // namespace mythtrail::paint
