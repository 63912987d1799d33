#include "client/screens/side/parts/notice.h"

namespace mythtrail::screens {

void draw_notice(ui::Frame& frame, Rect room, const std::string& words, const ui::Buttons& actions) {
  constexpr paint::TextStyle style = look::centred(look::sized(look::body, 25));
  const double margin = frame.pick(36, 22);
  const double gap = frame.pick(16, 10);
  const double width = std::min(room.w, frame.pick(700, 520)) - 2 * margin;
  const double words_height = std::max(frame.text_height(words, style, width), frame.pick(140, 48));
  const double height = words_height + gap + ui::buttons_height(frame, actions, width);
  Rect box = room.middle({width + 2 * margin, height + 2 * margin});
  ui::panel(frame, box, paint::Panel::parchment);
  box = box.inset(margin);
  ui::button_foot(frame, box, actions, gap);
  frame.text(words, box, style);
}

}  // namespace mythtrail::screens
