#include "client/ui/text_field.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace mythtrail::ui {
namespace {

constexpr paint::TextStyle field_style{.size = 23, .shrink_to = 1};

void paint_field(paint::Canvas& canvas, paint::Rect area, bool focused) {
  const auto outline = paint::Path::rounded(area, 12);
  if (focused) canvas.shadow(outline, {.color = paint::theme::amber, .blur = 8, .offset = {}});
  canvas.fill(outline, paint::Brush::vertical({0, 0, area.w, 12}, {paint::theme::sand, paint::theme::white}));
  canvas.stroke(outline, focused ? paint::theme::amber.darker(0.2) : paint::theme::wood.alpha(0.8), 2);
}

}  // namespace

void field_ground(Frame& frame, paint::Rect area, bool focused) {
  frame.picture(focused ? "field in focus" : "field", area,
                [focused](paint::Canvas& canvas, paint::Rect own) { paint_field(canvas, own, focused); });
}

void TextField::set_text(std::string_view text) {
  text_.clear();
  cursor_ = 0;
  insert(text);
}

void TextField::insert(std::string_view typed) {
  std::string line(typed.substr(0, max_bytes_ + 4));
  std::ranges::replace_if(
      line, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  line = printable(line);
  line.resize(std::min(line.size(), max_bytes_ - text_.size()));
  while (!is_utf8(line)) line.pop_back();
  text_.insert(cursor_, line);
  cursor_ += line.size();
}

bool TextField::edit(Key key) {
  const paint::TextLayout layout(text_, field_style);
  const std::size_t before = layout.previous_letter(cursor_);
  const std::size_t after = layout.next_letter(cursor_);
  switch (key) {
    case Key::left:
      cursor_ = before;
      break;
    case Key::right:
      cursor_ = after;
      break;
    case Key::home:
      cursor_ = 0;
      break;
    case Key::end:
      cursor_ = text_.size();
      break;
    case Key::erase:
      text_.erase(cursor_, after - cursor_);
      break;
    case Key::backspace:
      text_.erase(before, cursor_ - before);
      cursor_ = before;
      break;
    default:
      return false;
  }
  return true;
}

void TextField::draw(Frame& frame, paint::Rect area, const Look& look) {
  const bool focused = frame.focused(look.id);
  field_ground(frame, area, focused);

  const paint::Rect inside = area.inset(16, 4);
  const paint::TextLayout layout(text_, field_style);
  const double cursor = layout.cursor_x(cursor_);
  const double shift = std::max(0.0, cursor - inside.w);
  if (text_.empty())
    frame.text(look.placeholder, inside, {.size = 21, .color = paint::theme::faded_ink.alpha(0.8)});
  frame.says(text_);
  frame.picture(fmt::format("typed {} {}", shift, text_), inside,
                [&](paint::Canvas& canvas, paint::Rect own) {
                  canvas.clipped(paint::Path::rectangle(own.inset(-6, 0)), [&] {
                    canvas.text(text_, {-shift, 0, layout.size().w + 2, own.h}, field_style);
                  });
                });
  // A cursor that does not blink lets the game sleep.
  if (focused)
    frame.fill({std::round(inside.x + cursor - shift), area.centre().y - 14, 2, 28}, paint::theme::ink);

  const auto changed = [on_change = look.on_change] {
    if (on_change) on_change();
  };
  frame.target({.id = look.id,
                .area = area,
                .on_tap_at =
                    [this, layout, left = inside.x - shift](paint::Point at) {
                      cursor_ = layout.byte_at({at.x - left, 1});
                    },
                .on_text =
                    [this, changed](const std::string& typed) {
                      insert(typed);
                      changed();
                    },
                .on_key =
                    [this, changed, on_enter = look.on_enter](Key key) {
                      if (key == Key::enter) {
                        if (on_enter) on_enter();  // It may destroy this field.
                        return true;
                      }
                      if (!edit(key)) return key == Key::space;
                      if (key == Key::erase || key == Key::backspace) changed();
                      return true;
                    }});
}

}  // namespace mythtrail::ui
