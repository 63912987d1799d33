// Rows of buttons, grids and columns that fit themselves to their room, in either size class.
#pragma once

#include <vector>

#include "client/ui/widgets.h"

namespace mythtrail::ui {

// Lays itself out by cutting from the top of `column`.
using ColumnContent = std::function<void(paint::Rect& column)>;

struct ButtonAction {
  Button look;
  Action on_tap;
};
using Buttons = std::vector<ButtonAction>;

// Buttons side by side, on as many lines as their labels need. One with no label is round. Each of these two
// cuts the lines and `gap` off its rectangle, and nothing if there are no buttons.
void button_row(Frame& frame, paint::Rect& column, const Buttons& buttons, double gap = 0);
void button_foot(Frame& frame, paint::Rect& room, const Buttons& buttons, double gap = 0);
double buttons_height(Frame& frame, const Buttons& buttons, double width);

// scrolling(), with `actions` at the foot of `area`. Where they would take half of it, they follow the
// content and scroll with it.
void scrolling_with_foot(Frame& frame, paint::Rect area, const std::string& id, Scroll& scroll,
                         const Buttons& actions, const ColumnContent& content);

struct Grid {
  double least_width = 0;  // Of a cell. There are as many columns as fit, and they fill the width.
  double height = 0;       // A cell is this high,
  double aspect = 0;       // and this many times its width more.
  double gap = 8;
  int most_columns = 100;
};

// Cuts rows of cells off the top of `column`, each with the gap below it.
void grid(paint::Rect& column, const Grid& cells, std::size_t count,
          const std::function<void(std::size_t index, paint::Rect cell)>& draw);

}  // namespace mythtrail::ui
