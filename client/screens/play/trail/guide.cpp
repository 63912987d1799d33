#include "client/screens/play/trail/guide.h"

#include "client/screens/play/walk/screens.h"

namespace mythtrail::screens {
namespace {

void draw_dial(ui::Frame& frame, Rect area, const Guidance& guidance, double up) {
  guidance.sign(frame, area, up);
  if (guidance.distance.empty()) return;
  ui::badge(frame, Rect::around(area.centre() + paint::towards(-up, area.w / 2 - 8), frame.pick(54, 38)),
            paint::Badge::disc, theme::red, tr("N"));
}

void draw_big_choices(ui::Frame& frame, Rect row, const ui::Buttons& choices) {
  const auto width_of = [&](const ui::ButtonAction& choice) {
    return choice.look.label.empty() ? row.h : 290;
  };
  double width = -16;
  for (const ui::ButtonAction& choice : choices) width += width_of(choice) + 16;
  row = row.middle({width, row.h});
  for (const ui::ButtonAction& choice : choices)
    ui::button(frame, row.cut_left(width_of(choice), 16), choice.look, choice.on_tap);
}

constexpr double phone_guide_margin = 10;
constexpr double phone_guide_gap = 8;
constexpr double phone_sign_side = 56;

paint::TextStyle guide_title_style(const ui::Frame& frame) {
  return look::sized(look::gold_heading, frame.pick(30, 25));
}

paint::TextStyle guide_line_style(const ui::Frame& frame) {
  return look::sized(look::light, frame.pick(24, 21));
}

// A long title shrinks into two lines.
double guide_title_height(ui::Frame& frame, const Guidance& guidance, double width) {
  return frame.pick(50, std::min(54.0, frame.text_height(guidance.title, guide_title_style(frame), width)));
}

double guide_words_height(ui::Frame& frame, const Guidance& guidance, double width) {
  return guide_title_height(frame, guidance, width) +
         frame.text_height(guidance.line, guide_line_style(frame), width);
}

void draw_heads_up_words(ui::Frame& frame, Rect room, const Guidance& guidance) {
  frame.text(guidance.title, room.cut_top(frame.pick(80, 48)),
             look::centred(look::sized(look::gold_heading, frame.pick(50, 34))));
  const bool far = !guidance.distance.empty();
  const Rect below = far ? room.cut_bottom(frame.pick(50, 30)) : Rect{};
  frame.text(far ? guidance.distance : guidance.line, room,
             {.font = paint::Font::heavy,
              .size = far ? frame.pick(140, 100) : frame.pick(68, 46),
              .color = theme::parchment,
              .align = paint::Align::centre});
  if (far) frame.text(guidance.line, below, look::centred(look::sized(look::light, frame.pick(32, 28))));
}

}  // namespace

double guide_height(ui::Frame& frame, const Guidance& guidance, double width) {
  width -= 2 * phone_guide_margin;
  const double words = guide_words_height(frame, guidance, width - phone_sign_side - phone_guide_margin);
  const double choices = ui::buttons_height(frame, guidance.choices, width);
  return std::max(phone_sign_side, words) + (choices > 0 ? choices + phone_guide_gap : 0) +
         2 * phone_guide_margin;
}

void draw_guide(ui::Frame& frame, Rect area, const Guidance& guidance, double up, ui::Action enlarge) {
  ui::panel(frame, area, paint::Panel::navy);
  area = frame.pick(area.inset(16, 12), area.inset(phone_guide_margin));
  if (frame.compact()) ui::button_foot(frame, area, guidance.choices, phone_guide_gap);
  const double side = frame.pick(92, phone_sign_side);
  const Rect sign = area.cut_left(side, frame.pick(18, phone_guide_margin)).middle({side, side});
  guidance.sign(frame, sign, up);
  if (enlarge)
    frame.target({.id = "enlarge", .area = sign, .on_tap = std::move(enlarge), .label = tr("Heads up")});
  if (frame.compact()) {
    area = area.middle({area.w, guide_words_height(frame, guidance, area.w)});
  } else {
    for (const auto& [look, on_tap] : guidance.choices) {
      const paint::Size size = look.label.empty() ? paint::Size{64, 64} : paint::Size{220, 68};
      ui::button(frame, area.cut_right(size.w, 12).middle(size), look, on_tap);
    }
    area.cut_bottom(6);
  }
  frame.text(guidance.title, area.cut_top(guide_title_height(frame, guidance, area.w)),
             guide_title_style(frame));
  frame.text(guidance.line, area, guide_line_style(frame));
}

void draw_heads_up(App& app, ui::Frame& frame, const Guidance& guidance, ui::Action on_back) {
  const paint::Color glow = guidance.arrived ? theme::green.darker(0.15) : theme::dusk;
  frame.picture(
      fmt::format("heads up {:x}", glow.code()), frame.bounds(), [glow](paint::Canvas& canvas, Rect area) {
        canvas.fill(paint::Path::rectangle(area),
                    canvas.high_contrast() ? glow.darker(0.7)
                                           : paint::Brush::radial(area.centre(), 760, {glow, theme::navy}));
      });
  frame.mark("heads-up-view", frame.bounds());
  Rect room = frame.safe().inset(frame.pick(26, 12));
  Rect top = room.cut_top(frame.pick(64, ui::least_target_side));
  ui::button(frame, top.cut_left(frame.pick(190, 140)), {"back", tr("Map"), Symbol::map, Tone::navy},
             std::move(on_back));
  position_chip(app, frame, top.cut_right(frame.pick(190, 160)).middle({190, 52}));
  frame.text(guidance.arrived ? "" : tr("Eyes up! A bell rings when you are there."),
             frame.low() ? top.inset(8, 0) : room.cut_bottom(frame.pick(56, 46)),
             look::centred(look::sized(look::light_aside, frame.pick(26, 20))));

  room = room.middle(frame.upright() ? paint::Size{740, 1040} : paint::Size{1180, 500});
  const Rect dial = frame.upright() ? room.cut_top(frame.pick(580, room.h - 236), frame.pick(20, 0))
                                    : room.cut_left(frame.pick(500, room.w * 0.45), frame.pick(40, 12));
  const double side = std::min(dial.w, dial.h) - frame.pick(20, 28);
  draw_dial(frame, dial.middle({side, side}), guidance, app.session.position().heading.value_or(0));

  room = room.middle({room.w, frame.pick(430, 236)});
  Rect choices = room.cut_bottom(frame.pick(88, ui::button_height(frame)), frame.pick(32, 12));
  draw_heads_up_words(frame, room, guidance);
  frame.compact() ? ui::button_row(frame, choices, guidance.choices)
                  : draw_big_choices(frame, choices, guidance.choices);
}

}  // namespace mythtrail::screens
