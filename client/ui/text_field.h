#pragma once

#include <functional>
#include <string>

#include "client/ui/frame.h"

namespace mythtrail::ui {

// The white hollow that text is typed into.
void field_ground(Frame& frame, paint::Rect area, bool focused);

// One line of editable text. Its screen keeps it, at an address that does not change between frames.
class TextField {
 public:
  struct Look {
    std::string id;
    std::string placeholder;
    std::function<void()> on_enter;
    std::function<void()> on_change;
  };

  explicit TextField(std::size_t max_bytes = 200) : max_bytes_(max_bytes) {}

  [[nodiscard]] const std::string& text() const { return text_; }
  void set_text(std::string_view text);

  // Puts `typed` in at the cursor, with line ends and tabs as spaces. Whatever exceeds the limit is left off.
  void insert(std::string_view typed);
  // Returns whether `key` is one that edits or moves the cursor.
  bool edit(Key key);

  // About 56 points of height suit it.
  void draw(Frame& frame, paint::Rect area, const Look& look);

 private:
  std::size_t max_bytes_;
  std::string text_;
  std::size_t cursor_ = 0;
};

}  // namespace mythtrail::ui
