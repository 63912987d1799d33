#include "client/paint/map/print.h"

#include "client/paint/map/labels.h"
#include "client/paint/map/terrain.h"

namespace mythtrail::paint {
namespace {

void print_margin_notes(Canvas& canvas, Rect page, const Sheet& sheet, const std::string& credit) {
  const TextStyle small{.font = Font::bold, .size = 13, .align = Align::centre};
  const auto slip = [&](Rect area, const std::string& words) {
    canvas.fill(Path::rounded(area, 5), terrain::road.alpha(0.9));
    canvas.text(words, area, small);
  };
  Rect foot = page.inset(6).cut_bottom(24);
  if (!credit.empty()) slip(foot.cut_right(measure(credit, small).w + 16), credit);

  double metres = std::pow(10, std::floor(std::log10(150 / sheet.points_in(1))));
  metres *= sheet.points_in(5 * metres) <= 150 ? 5 : sheet.points_in(2 * metres) <= 150 ? 2 : 1;
  const Rect bar = foot.cut_left(sheet.points_in(metres));
  slip(bar, metres < 1000 ? fmt::format("{:g} m", metres) : fmt::format("{:g} km", metres / 1000));
  canvas.stroke(
      Path().move_to(bar.at(0, 0.6)).line_to(bar.at(0, 1)).line_to(bar.at(1, 1)).line_to(bar.at(1, 0.6)),
      theme::ink, 2);
}

}  // namespace

Result<Image> print_map(const map::Map& map, const MapPrint& how) {
  const Rect page{0, 0, 1.0 * how.width, 1.0 * how.height};
  const Rect whole = Sheet(map.bounds(), map::finest_zoom).bounds();
  const double shrink = std::max({whole.w / page.w, whole.h / page.h, 2.0});
  const Sheet sheet(map.bounds(), how.zoom.value_or(map::finest_zoom - std::log2(shrink)));
  const Point centre = how.centre ? sheet.point_of(map::project(*how.centre)) : Point{};
  const Rect area =
      how.up == 0 ? Rect::around(centre, page.size()) : Rect::around(centre, std::hypot(page.w, page.h));
  MT_ASSIGN(const auto features, map.features(sheet.box_around(area), sheet.zoom()));

  Image picture(how.width * how.scale, how.height * how.scale);
  Canvas canvas(picture, how.scale);
  const Point origin = page.centre() - turned(centre, -how.up);
  canvas.transformed(origin, -how.up, 1, [&] { paint_terrain(canvas, sheet, area.inset(-1), features); });
  for (const PlacedLabel& placed : place_labels(find_labels(sheet, area, features, how.scale), -how.up)) {
    const Point at = origin + turned(placed.label->at, -how.up) + Point{0, placed.label->drop};
    const Image& letters = *placed.picture();
    canvas.transformed({std::round(at.x), std::round(at.y)}, placed.rotation, 1, [&] {
      canvas.image(letters,
                   Rect::around({}, {1.0 * letters.width() / how.scale, 1.0 * letters.height() / how.scale}));
    });
  }
  print_margin_notes(canvas, page, sheet, translated(map.credit()));
  return picture;
}

}  // namespace mythtrail::paint
