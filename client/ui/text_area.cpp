#include "client/ui/text_area.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "client/paint/caret.h"

namespace mythtrail::ui {
namespace {

constexpr paint::TextStyle area_style{.size = 22, .vertical = paint::Align::start, .shrink_to = 1};

}  // namespace

void TextArea::set_text(std::string_view text) {
  text_.clear();
  cursor_ = 0;
  insert(text);
  scrolled_ = 0;
  follows_cursor_ = false;
}

void TextArea::insert(std::string_view typed, std::string_view closing) {
  for (const bool moves_cursor : {false, true}) {
    std::string part((moves_cursor ? typed : closing).substr(0, max_bytes_ + 4));
    std::erase(part, '\r');
    part = printable(part);
    part.resize(std::min(part.size(), max_bytes_ - text_.size()));
    while (!is_utf8(part)) part.pop_back();
    text_.insert(cursor_, part);
    if (moves_cursor) cursor_ += part.size();
  }
  follows_cursor_ = true;
}

void TextArea::begin_paragraph() {
  const std::string_view before = std::string_view(text_).substr(0, cursor_);
  if (!before.empty() && !before.ends_with("\n\n")) insert(before.ends_with('\n') ? "\n" : "\n\n");
}

bool TextArea::edit(Key key, const paint::TextLayout& layout) {
  const paint::Rect caret = paint::caret(layout, cursor_);
  const auto go_to = [&](double x, double lines) {
    const double y = caret.centre().y + lines * caret.h;
    cursor_ = y < 0 ? 0 : y > layout.size().h ? text_.size() : layout.byte_at({x, y});
  };
  switch (key) {
    case Key::left:
      cursor_ = layout.previous_letter(cursor_);
      break;
    case Key::right:
      cursor_ = layout.next_letter(cursor_);
      break;
    case Key::up:
    case Key::down:
      go_to(caret.x, key == Key::up ? -1 : 1);
      break;
    case Key::home:
    case Key::end:
      go_to(key == Key::home ? 0 : paint::TextLayout::unbounded, 0);
      break;
    case Key::erase:
      text_.erase(cursor_, layout.next_letter(cursor_) - cursor_);
      break;
    case Key::backspace: {
      const std::size_t end = std::exchange(cursor_, layout.previous_letter(cursor_));
      text_.erase(cursor_, end - cursor_);
      break;
    }
    case Key::enter:
      insert("\n");
      break;
    default:
      return key == Key::space;
  }
  follows_cursor_ = true;
  return true;
}

void TextArea::draw(Frame& frame, paint::Rect area, const TextField::Look& look) {
  const bool focused = frame.focused(look.id);
  field_ground(frame, area, focused);

  const paint::Rect inside = area.inset(16, 12);
  const paint::TextLayout layout(text_, area_style, {inside.w, paint::TextLayout::unbounded});
  const paint::Rect caret = paint::caret(layout, cursor_);
  if (follows_cursor_) scrolled_ = std::min(caret.y, std::max(scrolled_, caret.bottom() - inside.h));
  scrolled_ = std::clamp(scrolled_, 0.0, std::max(0.0, layout.size().h - inside.h));
  const paint::Point corner{inside.x, inside.y - scrolled_};

  frame.says(text_);
  frame.clipped(area.inset(4), [&] {
    if (text_.empty()) {
      frame.text(look.placeholder, inside,
                 {.size = 21, .color = paint::theme::faded_ink.alpha(0.8), .vertical = paint::Align::start});
    }
    frame.picture(fmt::format("lines {} {}", scrolled_, text_), inside,
                  [&](paint::Canvas& canvas, paint::Rect own) {
                    canvas.text(text_, {0, -scrolled_, own.w, paint::TextLayout::unbounded}, area_style);
                  });
    if (focused)
      frame.fill({std::round(corner.x + caret.x), corner.y + caret.y, 2, caret.h}, paint::theme::ink);
  });

  Target target{.id = look.id, .area = area};
  target.on_tap_at = [this, layout, corner](paint::Point at) {
    cursor_ = at.y - corner.y > layout.size().h ? text_.size() : layout.byte_at(at - corner);
  };
  target.on_text = [this, changed = look.on_change](const std::string& typed) {
    insert(typed);
    changed();
  };
  target.on_key = [this, layout, changed = look.on_change](Key key) {
    const std::size_t length = text_.size();
    const bool used = edit(key, layout);
    if (text_.size() != length) changed();
    return used;
  };
  // While all of it shows, the wheel and the finger scroll what it lies in.
  if (layout.size().h > inside.h) {
    const auto scroll = [this](double by) {
      scrolled_ += by;
      follows_cursor_ = false;
    };
    target.on_drag = [scroll](const Drag& drag) { scroll(-drag.step.y); };
    target.on_wheel = [scroll](const Wheel& wheel) { scroll(-60 * wheel.notches); };
  }
  frame.target(std::move(target));
}

}  // namespace mythtrail::ui
