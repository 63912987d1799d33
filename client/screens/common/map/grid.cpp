#include "client/screens/common/map/grid.h"

#include "base/rng.h"
#include "client/paint/map/terrain.h"
#include "client/screens/common/look.h"

namespace mythtrail::screens {
namespace {

using paint::Brush;
using paint::Path;

constexpr int squares_on_a_sheet = 8;
constexpr double sheet_side = squares_on_a_sheet * Camera::square;
constexpr auto land = paint::terrain::land;
constexpr auto meadow = paint::terrain::park;
constexpr auto sepia = paint::terrain::sepia;

// A circle that wobbles in the same way at every radius, so that rings nest like contour lines.
Path wobbly_ring(Point centre, double radius, double phase) {
  std::vector<Point> corners;
  for (int degrees = 0; degrees < 360; degrees += 5) {
    const double turn = degrees * std::numbers::pi / 180;
    const double wobble = 0.18 * std::sin(2 * turn + phase) + 0.09 * std::sin(3 * turn + 2 * phase) +
                          0.04 * std::sin(7 * turn + phase);
    corners.push_back(centre + paint::towards(degrees, radius * (1 + wobble)));
  }
  return Path::polygon(corners);
}

void paint_tree(paint::Canvas& canvas, Point foot, bool fir) {
  const paint::Color leaves = meadow.darker(fir ? 0.2 : 0.06);
  canvas.fill(Path::pill(Rect::around(foot + Point{3, 0}, {24, 7})), theme::ink.alpha(0.09));
  canvas.stroke(Path::line(foot, foot + Point{0, -10}), sepia.darker(0.15), 3.5);
  const auto crown = [&](const Path& outline) {
    canvas.stroke(outline, leaves.darker(0.28), 3);
    canvas.fill(outline,
                Brush::linear(foot + Point{-10, -34}, foot + Point{10, -6}, {leaves.lighter(0.3), leaves}));
  };
  if (!fir) return crown(Path::star(foot + Point{0, -20}, 8, 13, 11.5));
  for (const double tier : {0.0, 9.0}) {
    const double half = 12 - tier / 3;
    crown(Path::polygon(
        {foot + Point{-half, -8 - tier}, foot + Point{half, -8 - tier}, foot + Point{0, -27 - tier}}));
  }
}

void paint_grove(paint::Canvas& canvas, Point centre, double radius, Rng rng) {
  const double phase = rng.below(60) / 10.0;
  for (const double share : {1.12, 1.0, 0.7})
    canvas.fill(wobbly_ring(centre, radius * share, phase), meadow.alpha(0.22));
  for (int row = -4; row <= 4; ++row) {
    for (int column = -3; column <= 3; ++column) {
      const Point foot{38.0 * column + 19 * (row % 2) + rng.between(-7, 7), 21.0 * row + rng.between(-4, 4)};
      if (foot.length() < radius * 0.78 && !rng.one_in(4))
        paint_tree(canvas, centre + foot + Point{0, 14}, rng.one_in(2));
    }
  }
}

void paint_hill(paint::Canvas& canvas, Point centre, double radius, Rng rng) {
  const double phase = rng.below(60) / 10.0;
  for (int ring = 0; radius - 22 * ring > 12; ++ring) {
    const Path contour = wobbly_ring(centre + Point{4.0, -3.0} * ring, radius - 22 * ring, phase);
    canvas.fill(contour, sepia.alpha(0.045));
    canvas.stroke(contour, sepia.alpha(0.3), 1.3);
  }
}

void paint_grass(paint::Canvas& canvas, Rng rng) {
  for (int tuft = 0; tuft < 420; ++tuft) {
    const Point at{12 + rng.below(1000) * 1.0, 12 + rng.below(1000) * 1.0};
    if (tuft % 6 != 0) {
      canvas.fill(Path::circle(at, rng.between(8, 22) / 10.0), sepia.alpha(0.16));
      continue;
    }
    for (const double lean : {-32, 0, 32}) {
      canvas.stroke(Path::line(at + Point{lean / 12, 0}, at + Point{lean / 12, 0} + paint::towards(lean, 8)),
                    meadow.darker(0.25).alpha(0.6), 1.6);
    }
  }
}

void paint_sheet(paint::Canvas& canvas, Rect area) {
  struct Ornament {
    void (*paint)(paint::Canvas&, Point, double, Rng);
    Point centre;
    double radius;
  };
  // None reaches the edge of the sheet.
  constexpr auto ornaments = std::to_array<Ornament>({
      {paint_hill, {190, 200}, 135},
      {paint_hill, {800, 560}, 160},
      {paint_hill, {400, 850}, 115},
      {paint_grove, {540, 140}, 88},
      {paint_grove, {880, 220}, 70},
      {paint_grove, {150, 600}, 98},
      {paint_grove, {460, 470}, 60},
      {paint_grove, {770, 890}, 84},
      {paint_grove, {110, 910}, 52},
  });
  // A little past the edge, so that no seam shows between sheets.
  canvas.fill(Path::rectangle(area.inset(-2)), canvas.high_contrast() ? theme::white : land);
  if (!canvas.high_contrast()) {
    Rng rng(7);
    paint_grass(canvas, Rng(rng.next()));
    for (const auto& [paint, centre, radius] : ornaments) paint(canvas, centre, radius, Rng(rng.next()));
  }
  for (int line = 0; line < squares_on_a_sheet; ++line) {
    const double at = (line + 0.5) * Camera::square;
    canvas.stroke(Path::line({at, -1}, {at, sheet_side + 1}), sepia.alpha(0.38), 1.2);
    canvas.stroke(Path::line({-1, at}, {sheet_side + 1, at}), sepia.alpha(0.38), 1.2);
  }
}

}  // namespace

void draw_grid(ui::Frame& frame, const Camera& camera, Point middle) {
  const Point within{std::remainder(camera.on_grid().x, sheet_side),
                     std::remainder(camera.on_grid().y, sheet_side)};
  const int reach = static_cast<int>(std::hypot(frame.bounds().w, frame.bounds().h) / 2 / sheet_side) + 1;
  for (int row = -reach; row <= reach; ++row) {
    for (int column = -reach; column <= reach; ++column) {
      const Point centre =
          middle + turned(Point{column * sheet_side, row * sheet_side} - within, -camera.up());
      frame.picture("sheet", Rect::around(centre, sheet_side), paint_sheet, {.rotation = -camera.up()});
    }
  }
}

}  // namespace mythtrail::screens
