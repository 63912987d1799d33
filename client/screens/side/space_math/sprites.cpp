#include "client/screens/side/space_math/sprites.h"

namespace mythtrail::screens::space {
namespace {

using paint::Brush;
using paint::Canvas;
using paint::Color;
using paint::Path;

constexpr Color outline_color = Color::rgb(0x1A1533);
constexpr Color suit_color = Color::rgb(0xF4F6FF);

// `paint` works in a square of side 100.
void sprite(ui::Frame& frame, const std::string& key, Rect area, ui::Pose pose,
            const std::function<void(Canvas&)>& paint) {
  pose.detail = 2;
  frame.picture(
      "space " + key, area,
      [&](Canvas& canvas, Rect own) { canvas.transformed({}, 0, own.w / 100, [&] { paint(canvas); }); },
      pose);
}

void outlined(Canvas& canvas, const Path& path, const Brush& brush) {
  canvas.stroke(path, outline_color, 6);
  canvas.fill(path, brush);
}

void suit_part(Canvas& canvas, Rect area, double radius, Color color = suit_color) {
  outlined(canvas, Path::rounded(area, radius),
           Brush::vertical(area, {color, color.mixed(theme::dusk, 0.3)}));
}

void ground_shadow(Canvas& canvas) {
  canvas.shadow(Path::pill({20, 86, 60, 14}), {.color = theme::black.alpha(0.45), .blur = 5, .offset = {}});
}

void paint_blaster(Canvas& canvas, Point grip, double bearing) {
  canvas.transformed(grip, bearing, 1, [&] {
    suit_part(canvas, {-7, -27, 14, 32}, 5, theme::amber);
    outlined(canvas, Path::circle({0, -28}, 6), laser_color);
    suit_part(canvas, {-8, -3, 16, 16}, 8);
  });
}

void paint_astronaut(Canvas& canvas, space_math::Direction facing) {
  using space_math::Direction;
  const double side = (facing == Direction::right) - (facing == Direction::left);
  const bool from_behind = facing == Direction::up;
  ground_shadow(canvas);
  if (from_behind) paint_blaster(canvas, {82, 52}, 0);
  if (side != 0) suit_part(canvas, {40 - side * 22, 48, 20, 32}, 6, theme::red);
  for (const double x : {34.0, 52.0}) suit_part(canvas, {x, 74, 14, 20}, 6);
  suit_part(canvas, {30, 48, 40, 36}, 12);
  if (from_behind) {
    suit_part(canvas, {34, 52, 32, 28}, 7, theme::red);
  } else {
    canvas.fill(Path::star({50 + side * 3, 70}, 5, 9, 4), theme::red);
  }
  suit_part(canvas, {20, 0, 60, 58}, 29);
  if (from_behind) return canvas.stroke(Path::line({50, 6}, {50, 50}), theme::red, 8);

  const Rect visor = Rect::around({50 + side * 8, 31}, {42, 33});
  outlined(canvas, Path::rounded(visor, 16), Brush::vertical(visor, {theme::navy, theme::blue}));
  for (const double x : {0.33, 0.67})
    canvas.fill(Path::pill(Rect::around(visor.at(x + side * 0.06, 0.55), {6, 12})), laser_color.lighter(0.5));
  canvas.stroke(Path::line(visor.at(0.18, 0.26), visor.at(0.36, 0.15)), theme::white.alpha(0.8), 3);
  side == 0 ? paint_blaster(canvas, {76, 68}, 180) : paint_blaster(canvas, {50 + side * 19, 68}, side * 90);
}

void paint_alien(Canvas& canvas, int kind) {
  const Color skin = alien_color(kind);
  ground_shadow(canvas);
  for (const double side : {-1.0, 1.0}) {
    const Path feeler = Path::line({50 + side * 14, 28}, {50 + side * 26, 8});
    canvas.stroke(feeler, outline_color, 10);
    canvas.stroke(feeler, skin, 4);
    outlined(canvas, Path::circle({50 + side * 26, 8}, 6), theme::gold.lighter(0.3));
  }
  Path body;
  body.move_to({12, 80}).curve_to({6, 2}, {94, 2}, {88, 80});
  for (int foot = 0; foot < 4; ++foot) {
    const double x = 88 - 19.0 * foot;
    body.curve_to({x, 98}, {x - 19, 98}, {x - 19, 80});
  }
  outlined(canvas, body.close(),
           Brush::vertical({0, 20, 100, 76}, {skin.lighter(0.35), skin, skin.darker(0.3)}));
  const int eyes = 1 + kind % 3;
  const double radius = 17 - 2.8 * eyes;
  for (int eye = 0; eye < eyes; ++eye) {
    const Point at{50 + (eye - (eyes - 1) / 2.0) * 2.3 * radius, 47};
    outlined(canvas, Path::circle(at, radius), theme::white);
    canvas.fill(Path::circle(at + Point{0, 2}, radius / 2), outline_color);
  }
  canvas.fill(Path().move_to({34, 67}).curve_to({38, 84}, {62, 84}, {66, 67}).close(), outline_color);
  for (const double x : {39.0, 53.0})
    canvas.fill(Path::polygon({{x, 67}, {x + 8, 67}, {x + 4, 75}}), theme::white);
}

// A circle, a triangle and a square, so that nobody has to tell colours apart.
Path shape_of(Marking marking, Rect area) {
  switch (marking.value_or(-1)) {
    case 0:
      return Path::pill(area);
    case 1:
      return Path::polygon({area.at(0.5, -0.14), area.at(1.1, 0.96), area.at(-0.1, 0.96)});
    case 2:
      return Path::rounded(area.inset(area.w * 0.05), area.w * 0.08);
    default:
      return Path::star(area.centre(), 3, area.w * 0.55, area.w * 0.55);
  }
}

void paint_box(Canvas& canvas, Marking marking) {
  const Color color = color_of(marking);
  canvas.shadow(Path::rounded({6, 14, 88, 84}, 12), {.blur = 6});
  outlined(canvas, Path::rounded({6, 6, 88, 88}, 12), color.mixed(theme::navy, 0.45));
  const Rect lid{6, 6, 88, 76};
  canvas.fill(Path::rounded(lid, 12), Brush::vertical(lid, {color.lighter(0.35), color}));
  canvas.stroke(Path::rounded(lid.inset(8), 7), color.darker(0.25), 3);
  for (const double x : {22.0, 50.0, 78.0}) canvas.fill(Path::circle({x, 88}, 2.5), color.lighter(0.6));
  if (!marking) return canvas.symbol(Symbol::question, lid.centre(), 46, theme::dusk.alpha(0.55));
  const Path shape = shape_of(marking, lid.middle({34, 34}));
  canvas.stroke(shape, color.darker(0.55), 6);
  canvas.fill(shape, theme::white);
}

struct World {
  Color ground;
  Color nebula;
  Color planet;
};

const World& world_of(int world) {
  static constexpr std::array worlds{
      World{Color::rgb(0x454A82), Color::rgb(0x7A3FB8), Color::rgb(0xF2A65A)},
      World{Color::rgb(0x74403F), Color::rgb(0xC2456B), Color::rgb(0x63C7E8)},
      World{Color::rgb(0x285D68), Color::rgb(0x1F8FA8), Color::rgb(0xE88BC4)},
      World{Color::rgb(0x5B3A78), Color::rgb(0x3F57C9), Color::rgb(0x9BE07A)},
  };
  return worlds.at(world % worlds.size());
}

Point somewhere_in(Rect area, Rng& rng) {
  const double across = rng.below(1000) / 1000.0;
  return area.at(across, rng.below(1000) / 1000.0);
}

void paint_planet(Canvas& canvas, Point centre, double radius, Color color) {
  const Path globe = Path::circle(centre, radius);
  canvas.shadow(globe, {.color = color.alpha(0.5), .blur = radius / 3, .offset = {}});
  canvas.fill(globe, color);
  canvas.clipped(globe, [&] {
    for (const double down : {-0.55, -0.1, 0.45}) {
      const Point middle = centre + Point{0, down * radius};
      const Point half{radius, -radius / 4};
      canvas.stroke(Path::line(middle - half, middle + half), color.darker(0.18), radius * (0.16 + down / 8));
    }
    canvas.fill(globe,
                Brush::radial(centre - Point{radius, radius} * 0.4, radius * 1.6,
                              {theme::white.alpha(0.3), theme::navy.alpha(0.1), theme::navy.alpha(0.9)}));
  });
}

}  // namespace

Color color_of(Marking marking) {
  constexpr std::array colors{Color::rgb(0x45BE4F), Color::rgb(0xFF8F1F), Color::rgb(0x2F96F5)};
  return marking ? colors.at(*marking) : Color::rgb(0xE4E7F5);
}

Color alien_color(int kind) {
  constexpr std::array colors{Color::rgb(0xF05AC8), Color::rgb(0xB6E332), Color::rgb(0xB07CFF)};
  return colors.at(kind % colors.size());
}

void draw_astronaut(ui::Frame& frame, Rect area, space_math::Direction facing, const ui::Pose& pose) {
  sprite(frame, fmt::format("astronaut {}", static_cast<int>(facing)), area, pose,
         [&](Canvas& canvas) { paint_astronaut(canvas, facing); });
}

void draw_alien(ui::Frame& frame, Rect area, int kind, const ui::Pose& pose) {
  sprite(frame, fmt::format("alien {}", kind % 3), area, pose,
         [&](Canvas& canvas) { paint_alien(canvas, kind); });
}

void draw_box(ui::Frame& frame, Rect area, Marking marking, const ui::Pose& pose) {
  sprite(frame, fmt::format("box {}", marking.value_or(-1)), area, pose,
         [&](Canvas& canvas) { paint_box(canvas, marking); });
}

void draw_rock(ui::Frame& frame, Rect area) {
  sprite(frame, "rock", area, {}, [](Canvas& canvas) {
    const Color stone = Color::rgb(0x8B86A3);
    const Path rock =
        Path::polygon({{4, 80}, {6, 36}, {30, 6}, {68, 4}, {94, 30}, {97, 78}, {76, 95}, {24, 96}});
    canvas.shadow(rock, {.blur = 6});
    outlined(canvas, rock, Brush::vertical({0, 0, 100, 100}, {stone, stone.darker(0.5)}));
    canvas.fill(Path::polygon({{6, 36}, {30, 6}, {68, 4}, {94, 30}, {66, 48}, {30, 52}}), stone.lighter(0.2));
    canvas.fill(Path::polygon({{66, 48}, {94, 30}, {97, 78}, {76, 95}}), theme::navy.alpha(0.28));
    canvas.fill(Path::pill({38, 20, 20, 11}), stone.darker(0.15));
  });
}

void draw_digit(ui::Frame& frame, Rect area, char digit, Marking marking, const ui::Pose& pose) {
  sprite(frame, fmt::format("digit {} {}", digit, marking.value_or(-1)), area, pose, [&](Canvas& canvas) {
    const Color color = marking ? color_of(marking) : theme::amber;
    const Rect face{8, 8, 84, 84};
    canvas.shadow(shape_of(marking, face), {.color = theme::white.alpha(0.85), .blur = 12, .offset = {}});
    paint::gem(canvas, shape_of(marking, face), face, color);
    canvas.text(std::string(1, digit), face.moved({0, marking == 1 ? 10.0 : 0.0}),
                {.font = paint::Font::heavy,
                 .size = 62,
                 .color = theme::white,
                 .align = paint::Align::centre,
                 .outline = color.darker(0.75)});
  });
}

void draw_slot(ui::Frame& frame, Rect area, Marking marking) {
  sprite(frame, fmt::format("slot {}", marking.value_or(-1)), area, {}, [&](Canvas& canvas) {
    const Path shape = shape_of(marking, {8, 8, 84, 84});
    canvas.fill(shape, color_of(marking).alpha(0.2));
    canvas.stroke(shape, color_of(marking), 5);
    canvas.symbol(Symbol::question, {50, marking == 1 ? 60.0 : 50.0}, 44, color_of(marking).lighter(0.3));
  });
}

void draw_portal(ui::Frame& frame, Rect area, const ui::Pose& pose) {
  sprite(frame, "portal", area, pose, [](Canvas& canvas) {
    const Point middle{50, 50};
    const Path disc = Path::circle(middle, 46);
    canvas.shadow(disc, {.color = laser_color, .blur = 14, .offset = {}});
    canvas.fill(disc, Brush::radial(middle, 46, {theme::white, laser_color, theme::violet, theme::dusk}));
    for (int arm = 0; arm < 4; ++arm) {
      Path swirl;
      swirl.move_to(middle);
      for (int step = 1; step <= 22; ++step)
        swirl.line_to(middle + paint::towards(90 * arm + 9 * step, 2 * step));
      canvas.stroke(swirl, theme::white.alpha(0.75), 4);
    }
    canvas.stroke(disc, laser_color.lighter(0.5), 5);
  });
}

void draw_spark(ui::Frame& frame, Rect area, const ui::Pose& pose) {
  sprite(frame, "spark", area, pose, [](Canvas& canvas) {
    canvas.fill(Path::star({50, 50}, 5, 50, 24), theme::white);
  });
}

void draw_sky(ui::Frame& frame, int world) {
  if (frame.high_contrast()) return frame.fill(frame.bounds(), theme::black);
  frame.picture(fmt::format("space sky {}", world), frame.bounds(), [world](Canvas& canvas, Rect area) {
    const World& colors = world_of(world);
    const Path all = Path::rectangle(area);
    canvas.fill(all, Brush::vertical(area, {Color::rgb(0x080820), Color::rgb(0x1B1648)}));
    for (const Point at : {area.at(0.12, 0.85), area.at(0.85, 0.15)})
      canvas.fill(all, Brush::radial(at, 620, {colors.nebula.alpha(0.5), colors.nebula.alpha(0)}));
    Rng rng(world);
    for (int star = 0; star < 260; ++star) {
      const Point at = somewhere_in(area, rng);
      const Color light = theme::white.alpha(rng.between(35, 100) / 100.0);
      canvas.fill(star % 16 == 0 ? Path::star(at, 4, 8, 1.8) : Path::circle(at, rng.between(6, 17) / 10.0),
                  light);
    }
    paint_planet(canvas, area.at(0.94, 0.96), 150, colors.planet);
    paint_planet(canvas, area.at(0.03, 0.3), 42, colors.nebula.lighter(0.4));
  });
}

void draw_ground(ui::Frame& frame, Rect area, double cell, int world) {
  frame.picture(fmt::format("space ground {}", world), area, [&](Canvas& canvas, Rect own) {
    const Color ground = world_of(world).ground;
    const Path rim = Path::rounded(own.inset(-4), 12);
    canvas.shadow(rim, {.color = laser_color.alpha(0.6), .blur = 12, .offset = {}});
    canvas.fill(rim, Brush::radial(own.at(0.4, 0.3), std::max(own.w, own.h), {ground, ground.darker(0.45)}));
    canvas.clipped(rim, [&] {
      Rng rng(world);
      for (int crater = 0; crater < 26; ++crater) {
        const Point at = somewhere_in(own, rng);
        const double radius = rng.between(6, 30);
        canvas.fill(Path::circle(at, radius),
                    Brush::vertical(Rect::around(at, 2 * radius),
                                    {theme::black.alpha(0.2), theme::white.alpha(0.06)}));
      }
      for (int y = 0; y * cell < own.h - 1; ++y) {
        for (int x = y % 2; x * cell < own.w - 1; x += 2)
          canvas.fill(Path::rectangle({x * cell, y * cell, cell, cell}), theme::white.alpha(0.045));
      }
    });
    canvas.stroke(rim, laser_color.alpha(0.8), 2.5);
    const Point pad{cell / 2, own.h - cell / 2};
    canvas.fill(Path::circle(pad, cell * 0.45), theme::navy.alpha(0.7));
    canvas.stroke(Path::circle(pad, cell * 0.42), theme::gold, 3, 7);
  });
}

}  // namespace mythtrail::screens::space
