#include "client/paint/cards/table.h"

#include "base/rng.h"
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
  const Path frame = Path::rounded(area, 30);
  canvas.shadow(frame, {.blur = 14, .offset = {0, 5}});
  canvas.fill(frame, Brush::vertical(area, {theme::wood.lighter(0.15), theme::wood.darker(0.35)}));
  canvas.stroke(frame, theme::ink, 5);
  canvas.stroke(frame, theme::gold, 2.2);

  const Rect map = area.inset(11);
  const Path paper = Path::rounded(map, 20);
  const Color tan = Color::rgb(0xE9CB8F);
  canvas.fill(paper, Brush::radial(map.centre(), map.w * 0.58,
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

void halo(Canvas& canvas, const Path& outline) {
  canvas.shadow(outline, {.color = theme::white, .blur = 20, .offset = {}});
  canvas.shadow(outline, {.color = theme::white, .blur = 14, .offset = {}});
  canvas.stroke(outline, theme::white.alpha(0.45), 13);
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
