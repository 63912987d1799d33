#include "client/screens/common/map/instruments.h"

namespace mythtrail::screens {

using paint::Brush;
using paint::Canvas;
using paint::Path;
using paint::towards;

namespace {

void paint_rose(Canvas& canvas, Rect area, double letter_size) {
  const Point centre = area.centre();
  const double radius = area.w / 2;
  for (const int degrees : {45, 135, 225, 315, 90, 180, 270, 0}) {
    const Point tip = centre + towards(degrees, radius * (degrees % 90 == 0 ? 0.6 : 0.42));
    const paint::Color color = degrees == 0        ? theme::red
                               : degrees % 90 == 0 ? theme::dusk
                                                   : theme::gold.darker(0.1);
    canvas.fill(Path::polygon({centre, tip, centre + towards(degrees - 45, radius * 0.17)}),
                color.lighter(0.3));
    canvas.fill(Path::polygon({centre, tip, centre + towards(degrees + 45, radius * 0.17)}),
                color.darker(0.15));
  }
  canvas.fill(Path::circle(centre, radius * 0.06), theme::gold);
  const std::array letters{tr("N"), tr("E"), tr("S"), tr("W")};
  for (int quarter = 0; quarter < 4; ++quarter) {
    canvas.text(letters.at(quarter), Rect::around(centre + towards(90 * quarter, radius * 0.75), 30),
                {.font = paint::Font::heavy,
                 .size = letter_size,
                 .color = quarter == 0 ? theme::red.darker(0.2) : theme::ink,
                 .align = paint::Align::centre});
  }
}

void paint_eye(Canvas& canvas, Rect area, double openness) {
  paint::gem(canvas, Path::pill(area), area,
             openness < 0.6 ? theme::blue : theme::amber.mixed(theme::red, (openness - 0.6) / 0.4));
  const Point left = area.at(0.12, 0.52);
  const Point right = area.at(0.88, 0.52);
  const double upper = 0.64 - 0.54 * openness;
  const double lower = 0.68 + 0.2 * openness;
  Path lids;
  lids.move_to(left)
      .curve_to(area.at(0.33, upper), area.at(0.67, upper), right)
      .curve_to(area.at(0.67, lower), area.at(0.33, lower), left);
  canvas.fill(lids, theme::white);
  canvas.clipped(lids, [&] {
    canvas.fill(Path::circle(area.centre(), area.w * 0.2), theme::green);
    canvas.fill(Path::circle(area.centre(), area.w * 0.1), theme::navy);
    canvas.fill(Path::circle(area.at(0.56, 0.43), area.w * 0.04), theme::white);
  });
  canvas.stroke(lids, theme::navy, 3.5);
}

// In a square of 84 points, with the tip 36 below it.
void paint_pin(Canvas& canvas, paint::Color color) {
  constexpr Rect area{0, 0, 84, 120};
  const Point tip = area.at(0.5, 1);
  canvas.fill(Path::pill(Rect::around(tip, {34, 12})), theme::ink.alpha(0.25));
  Path drop;
  drop.move_to(tip)
      .curve_to({26, 96}, {-6, 76}, {-6, 42})
      .curve_to({-6, -22}, {90, -22}, {90, 42})
      .curve_to({90, 76}, {58, 96}, tip)
      .close();
  paint::gem(canvas, drop, area, color);
}

// On a phone it may take two lines.
void draw_pin_label(ui::Frame& frame, Point foot, const std::string& label) {
  const paint::TextStyle style{.font = paint::Font::heading,
                               .size = frame.pick(21, 19),
                               .color = theme::parchment,
                               .align = paint::Align::centre};
  const double most_width = frame.pick(250, 124);
  const double width = frame.text_size(label, style).w;
  const paint::Size size{std::min(width, most_width) + frame.pick(34, 20),
                         frame.pick(38, width > most_width ? 46 : 28)};
  const Rect plate = Rect::around(foot - Point{0, size.h / 2}, size);
  frame.picture("plate", plate,
                [](Canvas& canvas, Rect area) { paint::panel(canvas, area, paint::Panel::navy); });
  frame.text(label, plate.inset(frame.pick(12, 7), frame.pick(3, 2)), style);
}

}  // namespace

double marker_scale(const ui::Frame& frame) {
  return frame.pick(1, 0.62);
}

Rect draw_pin(ui::Frame& frame, Point place, paint::Color color, const std::string& label) {
  const double scale = marker_scale(frame);
  const Rect head = Rect::around(place - Point{0, 78 * scale}, 84 * scale);
  frame.picture(fmt::format("pin {:x}", color.code()), {head.x, head.y, head.w, place.y - head.y},
                [&](Canvas& canvas, Rect /*area*/) {
                  canvas.transformed({}, 0, scale, [&] { paint_pin(canvas, color); });
                });
  draw_pin_label(frame, head.at(0.5, 0) - Point{0, 11 * scale}, label);
  return head;
}

void draw_reach(ui::Frame& frame, Point centre, double radius, paint::Color color, double opacity) {
  constexpr double painted = 128;
  frame.picture(fmt::format("reach {:x}", color.code()), Rect::around(centre, 2 * painted),
                [color](Canvas& canvas, Rect area) {
                  canvas.fill(Path::pill(area),
                              Brush::radial(area.centre(), painted,
                                            {color.alpha(0.04), color.alpha(0.1), color.alpha(0.26)}));
                  canvas.stroke(Path::pill(area), color.alpha(0.85), 3.5, 11.17);
                },
                {.scale = radius / painted, .opacity = opacity});
}

void draw_dotted_way(ui::Frame& frame, Point from, Point to) {
  const double stride = frame.pick(22, 16);
  const int dots = static_cast<int>(std::min((to - from).length(), 2400.0) / stride);
  for (int dot = 2; dot < dots; ++dot) {
    frame.picture("dot", Rect::around(from + towards((to - from).bearing(), dot * stride), frame.pick(9, 7)),
                  [](Canvas& canvas, Rect area) {
                    canvas.stroke(Path::pill(area), theme::parchment, 3);
                    canvas.fill(Path::pill(area), theme::red.darker(0.15));
                  });
  }
}

void draw_compass(ui::Frame& frame, Rect area, double up, const std::vector<RimMark>& marks) {
  frame.picture("compass", area, [](Canvas& canvas, Rect own) {
    paint::medallion(canvas, own, [&] {
      canvas.fill(Path::rectangle(own),
                  Brush::radial(own.centre(), own.w / 2, {theme::white, theme::parchment, theme::sand}));
    });
  });
  frame.picture("rose", area.inset(frame.pick(4, 3)),
                [&](Canvas& canvas, Rect own) { paint_rose(canvas, own, frame.pick(17, 12)); },
                {.rotation = -up, .detail = 2});
  for (const auto& [bearing, symbol, color] : marks) {
    ui::emblem(frame, Rect::around(area.centre() + towards(bearing - up, area.w / 2 + 2), frame.pick(30, 20)),
               symbol, color);
  }
}

void draw_scale(ui::Frame& frame, Rect area, const std::string& label) {
  frame.text(
      label, area.cut_top(26),
      {.font = paint::Font::heavy, .size = 19, .align = paint::Align::centre, .outline = theme::parchment});
  frame.picture("scale", area.cut_top(9), [](Canvas& canvas, Rect bar) {
    for (int part = 0; part < 4; ++part)
      canvas.fill(Path::rectangle(bar.column(part, 4)), part % 2 == 0 ? theme::ink : theme::parchment);
    canvas.stroke(Path::rectangle(bar), theme::ink, 2);
  });
}

void draw_way_arrow(ui::Frame& frame, Rect area, double degrees) {
  frame.picture("arrow's hollow", area, [](Canvas& canvas, Rect own) {
    paint::medallion(canvas, own, [&] { canvas.fill(Path::rectangle(own), theme::navy); });
  });
  frame.picture(
      "way arrow", area.inset(area.w * 0.16),
      [](Canvas& canvas, Rect own) {
        paint::gem(canvas,
                   Path::polygon({own.at(0.5, -0.04), own.at(0.88, 0.48), own.at(0.64, 0.44), own.at(0.66, 1),
                                  own.at(0.34, 1), own.at(0.36, 0.44), own.at(0.12, 0.48)}),
                   own, theme::amber);
      },
      {.rotation = degrees, .detail = 2});
}

void draw_eye(ui::Frame& frame, Rect area, double openness) {
  const double rounded = std::round(openness * 20) / 20;
  frame.picture(fmt::format("eye {}", rounded), area,
                [rounded](Canvas& canvas, Rect own) { paint_eye(canvas, own, rounded); });
}

}  // namespace mythtrail::screens
