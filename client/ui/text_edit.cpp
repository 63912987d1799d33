#include "client/ui/text_edit.h"

#include <algorithm>

#include "base/text.h"
#include "client/paint/caret.h"

namespace mythtrail::ui {

void TextEdit::set_text(std::string_view text) {
  text_.clear();
  move_to(0);
  insert(text);
}

void TextEdit::insert(std::string_view typed) {
  erase_selection();
  const std::string clean = printable(typed.substr(0, max_bytes_ + 4));
  const std::string_view part = first_bytes(clean, max_bytes_ - text_.size());
  text_.insert(cursor_, part);
  move_to(cursor_ + part.size());
}

bool TextEdit::edit(Key key, const paint::TextLayout& layout) {
  switch (key) {
    case Key::left:
    case Key::right:
      move_to(beside(layout, cursor_, key == Key::left ? paint::Hand::left : paint::Hand::right));
      return true;
    case Key::select_left:
    case Key::select_right:
      cursor_ = beside(layout, cursor_, key == Key::select_left ? paint::Hand::left : paint::Hand::right);
      return true;
    case Key::select_all:
      anchor_ = 0;
      cursor_ = text_.size();
      return true;
    case Key::erase:
    case Key::backspace:
      if (anchor_ == cursor_)
        anchor_ = key == Key::erase ? next_letter(layout, cursor_) : erased_from(layout, cursor_);
      erase_selection();
      return true;
    default:
      return false;
  }
}

void TextEdit::draw_marks(Frame& frame, const paint::TextLayout& layout, paint::Point corner) const {
  for (const paint::Rect piece : covered(layout, std::min(anchor_, cursor_), std::max(anchor_, cursor_)))
    frame.fill(piece.moved(corner), paint::theme::blue.lighter(0.6));
  // A cursor that does not blink lets the game sleep.
  const paint::Rect line = caret(layout, cursor_).moved(corner);
  frame.fill({std::round(line.x) - 1, line.y, 2, line.h}, paint::theme::ink);
}

void TextEdit::erase_selection() {
  const auto [from, to] = std::minmax({anchor_, cursor_});
  text_.erase(from, to - from);
  move_to(from);
}

}  // namespace mythtrail::ui
