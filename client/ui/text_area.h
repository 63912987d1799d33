#pragma once

#include "client/ui/text_field.h"

namespace mythtrail::ui {

// Editable text of many lines, which wraps and scrolls. Its screen keeps it, as it does a TextField.
class TextArea {
 public:
  explicit TextArea(std::size_t max_bytes) : edit_(max_bytes) {}

  [[nodiscard]] const std::string& text() const { return edit_.text(); }
  void set_text(std::string_view text);

  // Puts both in at the cursor, which ends up between them. Whatever exceeds the limit is left off.
  void insert(std::string_view typed, std::string_view closing = {});
  // Puts in line feeds until the cursor is at the start of a paragraph.
  void begin_paragraph();

  // Enter begins a new line, so `on_enter` is never called. Tab leaves it.
  void draw(Frame& frame, paint::Rect area, const TextField::Look& look);

 private:
  // Returns whether `key` is one that edits or moves the cursor.
  bool edit(Key key, const paint::TextLayout& layout);

  TextEdit edit_;
  double scrolled_ = 0;
  bool follows_cursor_ = false;  // Until the wheel or a finger scrolls away from it.
};

}  // namespace mythtrail::ui
