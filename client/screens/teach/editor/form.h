// The parts of the editor's forms. Those that take a `column` cut their room off its top.
#pragma once

#include <map>

#include "client/screens/common/look.h"
#include "client/ui/text_area.h"

namespace mythtrail::screens::editor {

// Text fields that show a model's values, and follow them when something else changes those, such as Undo.
class Fields {
 public:
  struct Field {
    std::string id;
    std::string value;
    std::string placeholder;
    std::function<void(const std::string& typed)> on_change;  // Without the white space around it.
    ui::Action on_enter;
  };

  void line(ui::Frame& frame, Rect area, const Field& field);
  void lines(ui::Frame& frame, Rect area, const Field& field);

 private:
  template <typename Widget>
  struct Bound {
    Widget widget;
    std::string value;
    bool typed = false;  // The next change of the value is its own doing.
  };

  template <typename Widget>
  static void show(ui::Frame& frame, Rect area, const Field& field, Bound<Widget>& bound);

  std::map<std::string, Bound<ui::TextField>> lines_;
  std::map<std::string, Bound<ui::TextArea>> areas_;
};

inline constexpr double row_height = 52;
inline constexpr double row_gap = 10;

inline Rect next_row(Rect& column) {
  return column.cut_top(row_height, row_gap);
}

// Names what follows.
void caption(ui::Frame& frame, Rect& column, const std::string& text);
void round_button(ui::Frame& frame, Rect area, std::string id, Symbol symbol, ui::Action on_tap,
                  bool enabled = true);

// A paper button with a sign, a name and a line below it.
struct ListButton {
  std::string id;
  Symbol symbol = Symbol::none;
  std::string label;
  std::string note;
  paint::Color color = theme::dusk;
  bool faulty = false;
  bool enabled = true;
};
inline constexpr double list_button_height = 66;
void list_button(ui::Frame& frame, Rect area, const ListButton& look, ui::Action on_tap);

// Buttons side by side, of which `chosen` is lit.
struct Chip {
  std::string id;
  std::string label;
  bool enabled = true;
};
void chips(ui::Frame& frame, Rect area, const std::vector<Chip>& all, std::optional<std::size_t> chosen,
           const std::function<void(std::size_t)>& on_pick);

// A value between the buttons ID-less and ID-more, which call back with -1 and 1.
void stepper(ui::Frame& frame, Rect area, const std::string& id, const std::string& label,
             const std::string& value, const std::function<void(int)>& on_step);

// Rows of one height. Only those near the view are drawn, so there may be any number.
void long_list(ui::Frame& frame, Rect& column, std::size_t count, double height,
               const std::function<void(std::size_t index, Rect area)>& row);

// A dialog, "choose", which closes before it calls back.
void choose(ui::Stage& stage, std::string title, std::vector<ListButton> options,
            std::function<void(std::size_t)> on_pick);

// A titled screen's room as two parchments, side by side or, upright, one above the other. Returns their
// insides.
std::pair<Rect, Rect> two_sheets(ui::Frame& frame, Rect room);

// The beginning of a Markdown text, as one line of plain words.
std::string gist(std::string_view markdown);

}  // namespace mythtrail::screens::editor
