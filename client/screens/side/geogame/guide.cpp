#include "client/screens/side/geogame/guide.h"

namespace mythtrail::screens {
namespace {

constexpr paint::TextStyle guide_line_style = look::centred(look::sized(look::light, 20));
constexpr double guide_gap = 6;

paint::Size guide_margin(const ui::Frame& frame) {
  return frame.pick(paint::Size{14, 10}, {8, 6});
}

double guide_title_height(const ui::Frame& frame) {
  return frame.pick(44, 28);
}

double guide_actions_height(const ui::Frame& frame) {
  return frame.pick(56, 46);
}

bool has_slim_figure(const ui::Frame& frame, const Guide& guide) {
  return frame.compact() && guide.figure.draw && guide.figure.size.w <= 110;
}

// What the figure takes below the words.
double stacked_figure_height(const Guide& guide) {
  return guide.figure.draw ? guide_gap + guide.figure.size.h : 0;
}

double guide_line_height(ui::Frame& frame, const Guide& guide, double width) {
  return guide.line.empty() ? 0 : frame.text_height(guide.line, guide_line_style, width);
}

// They share the width as their labels need.
void draw_guide_actions(ui::Frame& frame, Rect strip, const ui::Buttons& actions) {
  const double gap = frame.pick(10, 8);
  if (actions.size() == 1) strip = strip.middle({220, strip.h});
  double needed = 0;
  for (const ui::ButtonAction& action : actions) needed += ui::button_width(frame, action.look);
  const double stretch = (strip.w - gap * (std::ssize(actions) - 1)) / needed;
  for (const ui::ButtonAction& action : actions)
    ui::button(frame, strip.cut_left(ui::button_width(frame, action.look) * stretch, gap), action.look,
               action.on_tap);
}

}  // namespace

double guide_height(ui::Frame& frame, const Guide& guide, double width) {
  const bool beside = has_slim_figure(frame, guide);
  width -= 2 * guide_margin(frame).w + (beside ? guide.figure.size.w + guide_gap : 0);
  const double words = guide_title_height(frame) + guide_line_height(frame, guide, width);
  const double upper = beside ? std::max(words, guide.figure.size.h) : words + stacked_figure_height(guide);
  return upper + (guide.actions.empty() ? 0 : guide_actions_height(frame) + guide_gap) +
         2 * guide_margin(frame).h;
}

void draw_guide(ui::Frame& frame, Rect area, const Guide& guide) {
  ui::panel(frame, area, paint::Panel::well);
  if (!guide.mark.empty()) frame.mark(guide.mark, area);
  area = area.inset(guide_margin(frame).w, guide_margin(frame).h).middle({area.w, 260});
  if (!guide.actions.empty())
    draw_guide_actions(frame, area.cut_bottom(guide_actions_height(frame), guide_gap), guide.actions);

  const double title = guide_title_height(frame);
  const bool beside = has_slim_figure(frame, guide) &&
                      title + guide_line_height(frame, guide, area.w) + stacked_figure_height(guide) > area.h;
  if (beside) guide.figure.draw(area.cut_right(guide.figure.size.w, guide_gap).middle(guide.figure.size));
  const double below = beside ? 0 : stacked_figure_height(guide);
  const double line = std::min(guide_line_height(frame, guide, area.w), area.h - title);
  if (frame.compact()) area = area.middle({area.w, title + line + below});
  frame.text(guide.title, area.cut_top(title), look::centred(look::gold_heading));
  frame.text(guide.line, area.cut_top(line, guide_gap), guide_line_style);
  if (below > 0) guide.figure.draw(area.middle(guide.figure.size));
}

}  // namespace mythtrail::screens
