#include "client/screens/side/attention/figures.h"

#include <array>

#include "game/side/attention/game.h"

namespace mythtrail::screens {
namespace {

using paint::Brush;
using paint::Canvas;
using paint::Color;
using paint::Path;

struct FigureLook {
  std::string_view picture;
  Color balloon;  // None is gold, which is the crown's alone.
};

constexpr std::array<FigureLook, attention::figure_count> figure_looks{{{"bear", theme::red},
                                                                        {"piglet", theme::blue},
                                                                        {"wolf", theme::green},
                                                                        {"stoat", theme::violet},
                                                                        {"horse", Color::rgb(0xE0609E)}}};

void paint_balloon(Canvas& canvas, Rect area, Color color) {
  const Rect skin{area.x, area.y, area.w, area.w * 1.18};
  const Point knot = skin.at(0.5, 1);
  canvas.stroke(Path::line(knot, area.at(0.5, 1)), theme::ink.alpha(0.8), 2.5);
  canvas.fill(Path::polygon({knot - Point{0, 6}, knot + Point{10, 12}, knot + Point{-10, 12}}),
              color.darker(0.3));
  Path outline;
  outline.move_to(knot)
      .curve_to(skin.at(0.3, 0.97), skin.at(0, 0.72), skin.at(0, 0.42))
      .curve_to(skin.at(0, 0.18), skin.at(0.22, 0), skin.at(0.5, 0))
      .curve_to(skin.at(0.78, 0), skin.at(1, 0.18), skin.at(1, 0.42))
      .curve_to(skin.at(1, 0.72), skin.at(0.7, 0.97), knot)
      .close();
  canvas.fill(outline, Brush::radial(skin.at(0.35, 0.28), skin.w * 0.85,
                                     {color.lighter(0.55), color, color.darker(0.3)}));
  canvas.stroke(outline, color.darker(0.55), 2.5);
  canvas.fill(Path::circle(skin.at(0.3, 0.22), skin.w * 0.06), theme::white.alpha(0.7));
}

void paint_crown(Canvas& canvas, Rect area) {
  const std::array tips{area.at(0, 0.2), area.at(0.5, 0), area.at(1, 0.2)};
  const Path outline = Path::polygon({area.at(0.14, 1), tips[0], area.at(0.29, 0.56), tips[1],
                                      area.at(0.71, 0.56), tips[2], area.at(0.86, 1)});
  canvas.shadow(outline);
  canvas.stroke(outline, theme::ink, std::min(7.0, area.w * 0.08));
  canvas.fill(outline,
              Brush::vertical(area, {Color::rgb(0xFFF59A), Color::rgb(0xFFC400), theme::amber.darker(0.1)}));
  for (const Point tip : tips) {
    canvas.fill(Path::circle(tip, area.w * 0.065 + std::min(3.0, area.w * 0.035)), theme::ink);
    canvas.fill(Path::circle(tip, area.w * 0.065), Color::rgb(0xFFE55C));
  }
  for (const double across : {0.3, 0.5, 0.7})
    canvas.fill(Path::circle(area.at(across, 0.79), area.w * 0.055),
                across == 0.5 ? theme::red : theme::blue);
}

void paint_sky(Canvas& canvas, Rect area) {
  canvas.fill(Path::rectangle(area),
              Brush::vertical(area, {Color::rgb(0x5FB0E8), Color::rgb(0xB5E0F7), Color::rgb(0xF4F7E4)}));
  for (const Point place : {Point{0.1, 0.24}, Point{0.52, 0.42}, Point{0.88, 0.2}}) {
    const Point middle = area.at(place.x, place.y);
    const Color cloud = Color::rgb(0xDDF0FC);
    canvas.fill(Path::pill(Rect::around(middle, {230, 56})), cloud);
    canvas.fill(Path::circle(middle + Point{-34, -26}, 44), cloud);
    canvas.fill(Path::circle(middle + Point{32, -20}, 36), cloud);
  }
  const Rect land = Rect(area).cut_bottom(std::min(230.0, area.h / 3));
  for (const auto& [rise, green] : {std::pair{0.4, 0x9CCB74U}, std::pair{-0.3, 0x69AE55U}}) {
    Path hill;
    hill.move_to(land.at(0, 0.3 - rise / 3))
        .curve_to(land.at(0.35, 0.2 - rise), land.at(0.6, 0.3 + rise), land.at(1, 0.3 + rise / 2))
        .line_to(land.at(1, 1))
        .line_to(land.at(0, 1))
        .close();
    canvas.fill(hill, Brush::vertical(land, {Color::rgb(green), Color::rgb(green).darker(0.25)}));
  }
}

}  // namespace

void figure_face(ui::Frame& frame, Rect face, int figure, bool crowned) {
  avatar(frame, face, figure_looks.at(figure).picture);
  if (crowned)
    frame.picture("crown", Rect::around(face.at(0.5, -0.06), {face.w * 0.66, face.w * 0.42}), paint_crown);
}

void balloon_figure(ui::Frame& frame, Rect face, int figure, bool crowned) {
  const paint::Size size{face.w * 0.66, face.w * 1.16};
  frame.picture(
      fmt::format("balloon {}", figure), Rect::around(face.at(0.5, 0) - Point{0, size.h / 2 - 4}, size),
      [&](Canvas& canvas, Rect own) { paint_balloon(canvas, own, figure_looks.at(figure).balloon); });
  figure_face(frame, face, figure, crowned);
}

void daylight_sky(ui::Frame& frame) {
  frame.picture("daylight sky", frame.bounds(), paint_sky);
}

}  // namespace mythtrail::screens
