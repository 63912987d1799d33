#include "client/ui/layout.h"

#include <algorithm>
#include <span>

namespace mythtrail::ui {
namespace {

using ButtonLine = std::span<const ButtonAction>;

paint::Size button_gaps(const Frame& frame) {
  return frame.pick(paint::Size{24, 12}, {8, 8});
}

std::vector<ButtonLine> button_lines(Frame& frame, const Buttons& buttons, double width) {
  std::vector<ButtonLine> lines;
  double taken = 0;
  for (const ButtonAction& action : buttons) {
    const double needed = button_width(frame, action.look);
    if (lines.empty() || taken + needed > width) {
      lines.emplace_back(&action, 1);
      taken = 0;
    } else {
      lines.back() = {lines.back().data(), lines.back().size() + 1};
    }
    taken += needed + button_gaps(frame).w;
  }
  return lines;
}

// Those with labels are equally wide if that cramps none, and otherwise share what is to spare.
void draw_button_line(Frame& frame, paint::Rect area, ButtonLine line, double ample_width) {
  const double gap = button_gaps(frame).w;
  double fixed = gap * (std::ssize(line) - 1);
  double needed = 0;
  double widest = 0;
  int labelled = 0;
  for (const ButtonAction& action : line) {
    const double width = button_width(frame, action.look);
    if (action.look.label.empty()) {
      fixed += width;
    } else {
      needed += width;
      widest = std::max(widest, width);
      ++labelled;
    }
  }
  area = area.middle({fixed + labelled * std::max(widest, ample_width), area.h});
  const double shared = area.w - fixed;
  const bool equal = shared + 0.5 >= labelled * widest;
  for (const ButtonAction& action : line) {
    double width = button_width(frame, action.look);
    if (!action.look.label.empty()) width = equal ? shared / labelled : width + (shared - needed) / labelled;
    button(frame, area.cut_left(width, gap), action.look, action.on_tap);
  }
}

}  // namespace

void button_row(Frame& frame, paint::Rect& column, const Buttons& buttons, double gap) {
  if (buttons.empty()) return;
  const double ample_width = frame.narrow() ? column.w : buttons.size() == 1 ? 220 : frame.pick(300, 260);
  paint::Rect area = column.cut_top(buttons_height(frame, buttons, column.w), gap);
  for (const ButtonLine line : button_lines(frame, buttons, column.w))
    draw_button_line(frame, area.cut_top(button_height(frame), button_gaps(frame).h), line, ample_width);
}

void button_foot(Frame& frame, paint::Rect& room, const Buttons& buttons, double gap) {
  if (buttons.empty()) return;
  paint::Rect foot = room.cut_bottom(buttons_height(frame, buttons, room.w), gap);
  button_row(frame, foot, buttons);
}

double buttons_height(Frame& frame, const Buttons& buttons, double width) {
  const double gap = button_gaps(frame).h;
  return std::max(0.0, std::ssize(button_lines(frame, buttons, width)) * (button_height(frame) + gap) - gap);
}

void scrolling_with_foot(Frame& frame, paint::Rect area, const std::string& id, Scroll& scroll,
                         const Buttons& actions, const ColumnContent& content) {
  const double height = buttons_height(frame, actions, area.w);
  if (height > area.h / 2) {
    return scrolling(frame, area, id, scroll, [&](paint::Rect& column) {
      content(column);
      button_row(frame, column, actions);
    });
  }
  paint::Rect foot = area.cut_bottom(height, actions.empty() ? 0 : frame.pick(12, 6));
  scrolling(frame, area, id, scroll, content);
  button_row(frame, foot, actions);
}

void grid(paint::Rect& column, const Grid& cells, std::size_t count,
          const std::function<void(std::size_t index, paint::Rect cell)>& draw) {
  const double fitting = (column.w + cells.gap) / std::max(1.0, cells.least_width + cells.gap);
  const int across = std::clamp(static_cast<int>(fitting), 1, cells.most_columns);
  const double height = cells.height + cells.aspect * column.column(0, across, cells.gap).w;
  paint::Rect row;
  for (std::size_t index = 0; index < count; ++index) {
    const int place = static_cast<int>(index) % across;
    if (place == 0) row = column.cut_top(height, cells.gap);
    draw(index, row.column(place, across, cells.gap));
  }
}

}  // namespace mythtrail::ui
