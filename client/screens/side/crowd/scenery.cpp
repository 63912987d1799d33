#include "client/screens/side/crowd/scenery.h"

#include <array>

#include "client/ui/ease.h"

namespace mythtrail::screens {
namespace {

using paint::Brush;
using paint::Canvas;
using paint::Color;
using paint::Path;

void paint_room(Canvas& canvas, Rect area, const crowd::Room& room, bool teams) {
  const Point left = area.at(room.left_wall, room.floor_left);
  const Point right = area.at(room.right_wall, room.floor_right);
  const Path outside =
      Path::polygon({area.at(0, 0), area.at(room.left_wall, 0), left, right, area.at(room.right_wall, 0),
                     area.at(1, 0), area.at(1, 1), area.at(0, 1)});
  if (teams) {
    const Point top = area.at(room.line_top, 0);
    const Point bottom = area.at(room.line_bottom, 1);
    for (const auto& [edge, color] : {std::pair{0, left_team_color}, std::pair{1, right_team_color}}) {
      canvas.fill(Path::polygon({area.at(edge, 0), top, bottom, area.at(edge, 1)}),
                  Brush::linear(area.at(edge, 0.5), area.centre(), {color.alpha(0.42), color.alpha(0.08)}));
    }
    canvas.stroke(Path::line(top, bottom), theme::navy.alpha(0.6), 9, 18);
    canvas.stroke(Path::line(top, bottom), theme::white, 5, 18);
  }
  canvas.fill(outside, theme::navy.alpha(0.55));
  canvas.stroke(Path::line(left, right), theme::navy, 9);
  canvas.stroke(Path::line(left, right), theme::gold, 5);
}

void paint_beach_ball(Canvas& canvas, Rect area) {
  constexpr std::array panels{theme::red,   theme::white,         theme::blue,
                              theme::white, Color::rgb(0xFFCE2E), theme::white};
  const Point pole = area.at(0.42, 0.36);
  const auto seam = [&](double degrees, double reach) {
    return pole + paint::towards(degrees + 40 * reach, area.w * reach);
  };
  canvas.clipped(Path::circle(area.centre(), area.w / 2), [&] {
    for (int index = 0; index < std::ssize(panels); ++index) {
      const double from = 60.0 * index;
      Path slice;
      slice.move_to(pole)
          .curve_to(seam(from, 0.3), seam(from, 0.6), seam(from, 0.9))
          .line_to(seam(from + 60, 0.9))
          .curve_to(seam(from + 60, 0.6), seam(from + 60, 0.3), pole);
      canvas.fill(slice, panels.at(index));
    }
  });
  canvas.fill(Path::circle(pole, area.w * 0.07), theme::parchment);
}

// It does not turn with the ball.
void paint_gloss(Canvas& canvas, Rect area) {
  const Path outline = Path::circle(area.centre(), area.w / 2);
  canvas.fill(outline, Brush::radial(area.at(0.34, 0.28), area.w * 0.8,
                                     {theme::white.alpha(0.5), theme::white.alpha(0),
                                      theme::black.alpha(0.08), theme::black.alpha(0.45)}));
  canvas.stroke(outline, theme::navy, 4);
}

// The body fills the middle half of `area`, which leaves room for the fuse.
void paint_bomb(Canvas& canvas, Rect area, double fuse) {
  const Path body = Path::circle(area.centre(), area.w / 4);
  const auto along = [&](double share) { return area.at(0.5 + 0.16 * share * share, 0.2 - 0.15 * share); };
  Path cord;
  cord.move_to(along(0));
  for (int step = 1; step <= 8; ++step) cord.line_to(along(fuse * step / 8));
  canvas.shadow(body, {.color = theme::white.alpha(0.9), .blur = 12, .offset = {}});
  canvas.stroke(cord, theme::ink, area.w * 0.04);
  canvas.stroke(cord, theme::sand, area.w * 0.022);
  const Rect cap = Rect::around(area.at(0.5, 0.235), {area.w * 0.14, area.w * 0.09});
  paint::gem(canvas, Path::rounded(cap, 4), cap, theme::grey);
  canvas.fill(body, Brush::radial(area.at(0.42, 0.4), area.w * 0.36,
                                  {Color::rgb(0x8B8BA8), Color::rgb(0x2B2A44), Color::rgb(0x0C0B18)}));
  canvas.stroke(body, theme::black, 3);
  canvas.fill(Path::star(along(fuse), 7, area.w * 0.075, area.w * 0.03), theme::red);
  canvas.fill(Path::star(along(fuse), 5, area.w * 0.05, area.w * 0.022), Color::rgb(0xFFE55C));
}

void paint_burst(Canvas& canvas, Rect area) {
  double radius = area.w / 2;
  for (const Color color : {theme::red, theme::amber, Color::rgb(0xFFF59A)}) {
    canvas.fill(Path::star(area.centre(), 11, radius, radius * 0.58), color);
    radius *= 0.7;
  }
}

}  // namespace

void draw_room(ui::Frame& frame, Rect picture, const crowd::Room& room, bool teams) {
  const std::string key =
      fmt::format("room {} {} {} {} {} {} {}", room.left_wall, room.right_wall, room.floor_left,
                  room.floor_right, room.line_top, room.line_bottom, teams);
  frame.clipped(picture, [&] {
    frame.picture(key, picture, [&](Canvas& canvas, Rect own) { paint_room(canvas, own, room, teams); });
  });
}

void draw_beach_ball(ui::Frame& frame, Rect area, double degrees) {
  frame.picture("beach ball", area, paint_beach_ball, {.rotation = degrees, .detail = 2});
  frame.picture("ball gloss", area, paint_gloss);
}

void draw_bomb(ui::Frame& frame, Rect area, double degrees, double fuse_left) {
  constexpr int lengths = 8;
  const double fuse = std::ceil(fuse_left * lengths) / lengths;
  frame.picture(fmt::format("bomb {}", fuse), Rect::around(area.centre(), 2 * area.w),
                [&](Canvas& canvas, Rect own) { paint_bomb(canvas, own, fuse); },
                {.rotation = degrees, .detail = 2});
}

void draw_burst(ui::Frame& frame, Rect area, double age) {
  if (age < 1)
    frame.picture("burst", area, paint_burst,
                  {.scale = 0.4 + 0.6 * ui::ease::out(age), .opacity = 1 - age * age});
}

paint::Image movement_image(const crowd::Movement& movement) {
  constexpr int zoom = 3;
  std::vector<std::uint32_t> pixels(movement.changed.size());
  std::ranges::transform(movement.changed, pixels.begin(),
                         [](std::uint8_t changed) { return changed != 0 ? 0xFFFFFFFF : 0xFF000000; });
  const paint::Image map(movement.map_width, movement.map_height, pixels);
  paint::Image image(map.width() * zoom, map.height() * zoom);
  const Rect area{0, 0, static_cast<double>(image.width()), static_cast<double>(image.height())};
  Canvas canvas(image);
  canvas.image(map, area);
  Path ways;
  for (const auto& [from, to] : movement.strokes)
    ways.move_to(place_in(area, from)).line_to(place_in(area, to));
  canvas.stroke(ways, theme::green, 2);
  return image;
}

}  // namespace mythtrail::screens
