#include "client/screens/play/trail/guide.h"

#include "client/screens/play/walk/screens.h"

namespace mythtrail::screens {
namespace {

void draw_dial(ui::Frame& frame, Rect area, const Guidance& guidance, double up) {
  guidance.sign(frame, area, up);
  if (guidance.distance.empty()) return;
  ui::badge(frame, Rect::around(area.centre() + paint::towards(-up, area.w / 2 - 8), 54), paint::Badge::disc,
            theme::red, tr("N"));
}

void draw_big_choices(ui::Frame& frame, Rect row, const std::vector<Guidance::Choice>& choices) {
  const auto width_of = [&](const Guidance::Choice& choice) {
    return choice.look.label.empty() ? row.h : 290;
  };
  double width = -16;
  for (const Guidance::Choice& choice : choices) width += width_of(choice) + 16;
  row = row.middle({width, row.h});
  for (const Guidance::Choice& choice : choices)
    ui::button(frame, row.cut_left(width_of(choice), 16), choice.look, choice.on_tap);
}

}  // namespace

void draw_guide(ui::Frame& frame, Rect area, const Guidance& guidance, double up, ui::Action enlarge) {
  ui::panel(frame, area, paint::Panel::navy);
  area = area.inset(16, 12);
  const Rect sign = area.cut_left(92, 18);
  guidance.sign(frame, sign, up);
  if (enlarge) frame.target({.id = "enlarge", .area = sign, .on_tap = std::move(enlarge)});
  for (const auto& [look, on_tap] : guidance.choices) {
    const paint::Size size = look.label.empty() ? paint::Size{64, 64} : paint::Size{220, 68};
    ui::button(frame, area.cut_right(size.w, 12).middle(size), look, on_tap);
  }
  frame.text(guidance.title, area.cut_top(50), look::sized(look::gold_heading, 30));
  frame.text(guidance.line, area.cut_top(36), look::sized(look::light, 24));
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
  Rect room = frame.bounds().inset(26);
  Rect top = room.cut_top(64);
  ui::button(frame, top.cut_left(190), {"back", tr("Map"), Symbol::map, Tone::navy}, std::move(on_back));
  position_chip(app, frame, top.cut_right(190).middle({190, 52}));
  frame.text(guidance.arrived ? "" : tr("Eyes up! A bell rings when you are there."), room.cut_bottom(56),
             look::centred(look::sized(look::light_aside, 26)));

  room = room.middle(frame.upright() ? paint::Size{740, 1040} : paint::Size{1180, 500});
  const Rect dial = frame.upright() ? room.cut_top(580, 20) : room.cut_left(500, 40);
  draw_dial(frame, dial.middle({dial.h - 20, dial.h - 20}), guidance,
            app.session.position().heading.value_or(0));

  room = room.middle({room.w, 430});
  frame.text(guidance.title, room.cut_top(80), look::centred(look::sized(look::gold_heading, 50)));
  const bool far = !guidance.distance.empty();
  frame.text(far ? guidance.distance : guidance.line, room.cut_top(far ? 180 : 230),
             {.font = paint::Font::heavy,
              .size = far ? 140.0 : 68.0,
              .color = theme::parchment,
              .align = paint::Align::centre});
  if (far) frame.text(guidance.line, room.cut_top(50), look::centred(look::sized(look::light, 32)));
  draw_big_choices(frame, room.cut_bottom(88), guidance.choices);
}

}  // namespace mythtrail::screens
