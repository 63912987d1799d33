#include "client/screens/common/list_row.h"

namespace mythtrail::screens {
namespace {

double row_button_side(const ui::Frame& frame) {
  return frame.pick(52, ui::least_target_side);
}

double row_button_width(ui::Frame& frame, const ui::Button& look) {
  return look.label.empty() ? row_button_side(frame) : ui::button_width(frame, look);
}

void draw_row_ground(ui::Frame& frame, Rect area, const ListRow& row) {
  if (row.on_tap) return ui::button(frame, area, {.id = row.id, .tone = Tone::paper}, row.on_tap);
  ui::panel(frame, area, row.on_navy ? paint::Panel::well : paint::Panel::paper);
  if (!row.id.empty()) frame.mark(row.id, area);
}

}  // namespace

Rect list_row(ui::Frame& frame, Rect& column, const ListRow& row) {
  const double margin = frame.pick(14, 8);
  const double gap = frame.pick(14, 8);
  const double side = !row.picture ? 0 : row.picture_side > 0 ? row.picture_side : frame.pick(62, 44);
  const double arrow = row.on_tap && row.buttons.empty() && !row.trailing.draw ? frame.pick(30, 16) : 0;
  const double trailing = row.trailing.draw ? row.trailing.width + gap : 0;
  const double left = row.picture ? side + gap : 4;

  double words_width = column.w - 2 * margin - left - arrow - trailing;
  double buttons_width = 0;
  for (const ui::ButtonAction& button : row.buttons)
    buttons_width += row_button_width(frame, button.look) + gap;
  const bool beside = words_width - buttons_width >= frame.pick(200, 116);
  if (beside) words_width -= buttons_width;

  const bool light = row.on_navy && !row.on_tap;
  paint::TextStyle name_style = look::name;
  if (light) name_style.color = theme::parchment;
  const paint::TextStyle aside_style = light ? look::light_aside : look::aside;
  const double words_height =
      (row.name.empty() ? 0 : frame.text_height(row.name, name_style, words_width) + 2) +
      (row.aside.empty() ? 0 : frame.text_height(row.aside, aside_style, words_width));
  const double top_height = std::max({side, words_height + 1, row_button_side(frame)});
  const double below =
      beside || row.buttons.empty() ? 0 : ui::buttons_height(frame, row.buttons, column.w - 2 * margin) + gap;

  const Rect area = column.cut_top(top_height + below + 2 * margin, frame.pick(12, 8));
  draw_row_ground(frame, area, row);
  Rect inside = area.inset(margin);
  Rect top = inside.cut_top(top_height, gap);
  const Rect picture = top.cut_left(left);
  if (row.picture) row.picture(Rect(picture).cut_left(side).middle({side, side}));
  Rect words = top.cut_left(words_width).middle({words_width, words_height + 1});
  frame.paragraph(row.name, words, name_style, 2);
  frame.paragraph(row.aside, words, aside_style);
  if (row.trailing.draw) row.trailing.draw(top.cut_left(trailing).cut_right(row.trailing.width));
  if (arrow > 0) frame.symbol(Symbol::right, top.centre(), frame.pick(24, 16), theme::faded_ink);
  if (!beside) {
    ui::button_row(frame, inside, row.buttons);
    return area;
  }
  top = top.middle({top.w, row_button_side(frame)});
  for (const ui::ButtonAction& button : row.buttons) {
    top.cut_left(gap);
    ui::button(frame, top.cut_left(row_button_width(frame, button.look)), button.look, button.on_tap);
  }
  return area;
}

}  // namespace mythtrail::screens
