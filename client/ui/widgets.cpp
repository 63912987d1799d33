#include "client/ui/widgets.h"

#include <fmt/core.h>

#include <array>

#include "client/paint/contrast.h"

namespace mythtrail::ui {
namespace {

using namespace paint;

struct ToneColors {
  Color top;
  Color bottom;
  Color edge;
  Color label;
};

// In the order of Tone.
constexpr std::array tone_colors{
    ToneColors{Color::rgb(0xFFDF7E), Color::rgb(0xF39C1F), Color::rgb(0x6E3F0C), theme::ink},
    ToneColors{Color::rgb(0x44428A), Color::rgb(0x201F45), theme::gold, theme::parchment},
    ToneColors{Color::rgb(0xFFFFFA), Color::rgb(0xF8EAC4), Color::rgb(0x9A7647), theme::ink},
    ToneColors{Color::rgb(0x62B558), Color::rgb(0x2F7A31), Color::rgb(0x173F19), theme::white},
    ToneColors{Color::rgb(0xE2683F), Color::rgb(0xA8341A), Color::rgb(0x54180A), theme::white},
};
constexpr ToneColors disabled_colors{Color::rgb(0xBDB8AE), Color::rgb(0x9A958D), Color::rgb(0x5D5953),
                                     Color::rgb(0x55514C)};

// In the order of Tone.
constexpr std::array plain_colors{Color::rgb(0xFFD21F), theme::black, theme::white, theme::green, theme::red};

// Each of these two returns the colour for the label.
Color paint_plain_face(Canvas& canvas, Rect face, double radius, const Button& look) {
  const Color color =
      look.enabled ? plain_colors.at(static_cast<std::size_t>(look.tone)) : disabled_colors.top;
  const Path outline = Path::rounded(face, radius);
  plain_piece(canvas, outline, color);
  if (!look.enabled) canvas.stroke(outline, theme::white, 3, 7);
  return opposite(color);
}

Color paint_glossy_face(Canvas& canvas, Rect face, double radius, const Button& look) {
  const ToneColors colors =
      look.enabled ? tone_colors.at(static_cast<std::size_t>(look.tone)) : disabled_colors;
  const Path outline = Path::rounded(face, radius);
  const Path base = Path::rounded(face.moved({0, 3}), radius);
  canvas.shadow(base, {.color = theme::black.alpha(0.4), .blur = 7});
  canvas.stroke(base, colors.edge.darker(look.tone == Tone::navy ? 0.7 : 0.15), 4);
  canvas.fill(base, colors.edge.darker(0.4));
  canvas.fill(outline, Brush::vertical(face, {colors.top, colors.bottom}));
  canvas.clipped(outline, [&] {
    const Rect gloss{face.x + radius * 0.4, face.y + 4, face.w - radius * 0.8, face.h * 0.42};
    const double shine = look.tone == Tone::gold ? 0.5 : 0.16;
    canvas.fill(Path::pill(gloss),
                Brush::vertical(gloss, {theme::white.alpha(shine), theme::white.alpha(0.02)}));
  });
  canvas.stroke(outline, colors.edge, 2);
  return colors.label;
}

void paint_button(Canvas& canvas, Rect area, const Button& look, const Frame& frame) {
  const Rect face{area.x, area.y, area.w, area.w == area.h ? area.h : area.h - 3};
  const bool paper = look.tone == Tone::paper;
  const double radius = area.w == area.h ? area.h / 2 : std::min(face.h / 2, paper ? 16.0 : 36.0);
  const Color ink =
      (canvas.high_contrast() ? paint_plain_face : paint_glossy_face)(canvas, face, radius, look);

  const double symbol_size = std::min(face.h * 0.44, 30.0);
  if (look.label.empty()) return canvas.symbol(look.symbol, face.centre(), symbol_size, ink);
  const TextStyle style = frame.as_shown({.font = paper ? Font::bold : Font::heading,
                                          .size = std::min(face.h * 0.44, paper ? 23.0 : 29.0),
                                          .color = ink,
                                          .align = Align::centre,
                                          .shrink_to = 0.6});
  Rect words = face.inset(std::min(16.0, face.h * 0.25), 3);
  if (look.symbol != Symbol::none) {
    words = words.middle({measure(look.label, style).w + symbol_size + 14, words.h});
    canvas.symbol(look.symbol, words.cut_left(symbol_size, 10).centre(), symbol_size * 0.92, ink);
  }
  canvas.text(look.label, words, style);
}

}  // namespace

void button(Frame& frame, Rect area, const Button& look, Action on_tap) {
  const bool down = frame.pressed(look.id);
  frame.picture(fmt::format("button {} {} {} {}", static_cast<int>(look.tone), static_cast<int>(look.symbol),
                            look.enabled, look.label),
                area.moved({0, down ? 2.0 : 0.0}),
                [&](Canvas& canvas, Rect own) { paint_button(canvas, own, look, frame); },
                {.tint = theme::white.darker(down ? 0.12 : 0)});
  if (!look.label.empty()) frame.says(look.label);
  frame.target({.id = look.id,
                .area = area,
                .enabled = look.enabled,
                .on_tap = std::move(on_tap),
                .primary = look.tone == Tone::gold && !look.label.empty()});
}

void toggle(Frame& frame, Rect area, const std::string& id, const std::string& label, bool on,
            Color text_color, Action on_tap) {
  frame.target({.id = id, .area = area, .on_tap = std::move(on_tap)});
  frame.picture(
      on ? "switch on" : "switch off", area.cut_right(80, 12).middle({80, 42}),
      [on](Canvas& canvas, Rect track) {
        gem(canvas, Path::pill(track), track, on ? theme::green : theme::grey);
        const Rect knob = Rect::around({on ? track.w - track.h / 2 : track.h / 2, track.h / 2}, track.h - 10);
        gem(canvas, Path::pill(knob), knob, theme::parchment);
        canvas.symbol(on ? Symbol::check : Symbol::close, track.at(on ? 0.28 : 0.72, 0.5), 18, theme::white);
      });
  frame.text(label, area, {.font = Font::bold, .size = 22, .color = text_color});
}

void panel(Frame& frame, Rect area, Panel kind, const Pose& pose) {
  frame.picture(
      fmt::format("panel {}", static_cast<int>(kind)), area,
      [kind](Canvas& canvas, Rect own) { paint::panel(canvas, own, kind); }, pose);
  if (kind == Panel::navy || kind == Panel::parchment) frame.block(area);
}

void badge(Frame& frame, Rect area, Badge shape, Color color, const std::string& label, const Pose& pose) {
  frame.says(label);
  frame.picture(
      fmt::format("badge {} {:x} {}", static_cast<int>(shape), color.code(), label), area,
      [&](Canvas& canvas, Rect own) { paint::badge(canvas, own, shape, color, label); }, pose);
}

void emblem(Frame& frame, Rect area, Symbol symbol, Color color, const Pose& pose) {
  frame.picture(
      fmt::format("emblem {} {:x}", static_cast<int>(symbol), color.code()), area,
      [&](Canvas& canvas, Rect own) {
        gem(canvas, Path::pill(own), own, color);
        canvas.symbol(symbol, own.centre(), own.h * 0.54, theme::white, color.darker(0.55));
      },
      pose);
}

void ribbon(Frame& frame, Rect area, Color color, const std::string& title, const Pose& pose) {
  frame.says(title);
  frame.picture(
      fmt::format("ribbon {:x} {}", color.code(), title), area,
      [&](Canvas& canvas, Rect own) { paint::ribbon(canvas, own, color, title); }, pose);
}

void meter(Frame& frame, Rect area, double share, Color color) {
  const int percent = static_cast<int>(std::clamp(share, 0.0, 1.0) * 100);
  frame.picture(fmt::format("meter {} {:x}", percent, color.code()), area, [&](Canvas& canvas, Rect own) {
    canvas.fill(Path::pill(own), theme::black.alpha(0.4));
    canvas.stroke(Path::pill(own), theme::mist.alpha(0.35), 1.5);
    own.w = own.h + (own.w - own.h) * percent / 100;
    if (percent > 0) gem(canvas, Path::pill(own), own, color);
  });
}

void purse(Frame& frame, Rect area, std::int64_t money) {
  panel(frame, area, Panel::navy);
  frame.picture("coin", area.cut_left(area.h).inset(area.h * 0.17), coin);
  frame.text(std::to_string(money), area.inset(6, 0).moved({-6, 0}),
             {.font = Font::heavy,
              .size = area.h * 0.48,
              .color = money < 0 ? theme::red.lighter(0.4) : theme::parchment,
              .align = Align::centre});
}

Rect title_bar(Frame& frame, const std::string& title, Action on_back) {
  Rect room = frame.bounds();
  Rect bar = room.cut_top(84).inset(20, 14);
  button(frame, bar.cut_left(56, 18), {.id = "back", .symbol = Symbol::back, .tone = Tone::navy},
         std::move(on_back));
  bar.cut_right(290);
  frame.text(title, bar,
             {.font = Font::heading,
              .size = 38,
              .color = theme::parchment,
              .outline = theme::navy,
              .shrink_to = 0.55});
  room.cut_bottom(12);
  return room.inset(20, 8);
}

void scrolling(Frame& frame, Rect area, const std::string& id, Scroll& scroll,
               const std::function<void(Rect& column)>& content) {
  // Room for the shadows and focus rings of what is inside, and for the bar.
  constexpr double rim = 10;
  constexpr double points_per_notch = 70;
  const auto move = [&scroll](double by) {
    scroll.offset = std::clamp(scroll.offset + by, 0.0, scroll.range);
  };
  const Rect window = area.inset(-rim, 0);
  frame.target({.id = id,
                .area = window,
                .on_drag = [move](const Drag& drag) { move(-drag.step.y); },
                .on_wheel = [move](const Wheel& wheel) { move(-wheel.notches * points_per_notch); },
                .on_scroll = move,
                .by_keys = "Page Up, Page Down"});

  const double shown = std::min(scroll.offset, scroll.range);
  const double spare = scroll.centred ? std::max(0.0, area.h - scroll.height) : 0;
  const double top = area.y + rim - shown + std::round(spare / 2);
  Rect column{area.x, top, area.w, Scroll::end};
  frame.clipped(window, [&] { content(column); });
  const double grown = column.y - top + 2 * rim - scroll.height;
  scroll.height += grown;
  scroll.range = std::max(0.0, scroll.height - area.h);
  scroll.offset = std::min(scroll.offset, scroll.range);
  if (std::abs(scroll.offset - shown) > 0.5 || (scroll.centred && std::abs(grown) > 0.5))
    frame.lay_out_again();
  if (scroll.range < 1) return;

  const double length = std::round(std::max(40.0, area.h * area.h / (area.h + scroll.range)));
  frame.picture("scroll bar",
                {area.right() + 6, area.y + (area.h - length) * scroll.offset / scroll.range, 7, length},
                [](Canvas& canvas, Rect bar) { gem(canvas, Path::pill(bar), bar, theme::gold); });
  if (scroll.range - scroll.offset < 2 * rim) return;

  const Rect more = Rect::around(area.at(0.5, 1) - Point{0, 20}, 44);
  emblem(frame, more.inset(3), Symbol::down, theme::amber);
  frame.target({.id = id + "-more",
                .area = more,
                .on_tap_at = [move, page = area.h * 0.7](Point) { move(page); },
                .by_keys = "Page Down"});
}

}  // namespace mythtrail::ui
