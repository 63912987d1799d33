#include "client/screens/common/empty_note.h"

namespace mythtrail::screens {

void empty_note(ui::Frame& frame, Rect area, Symbol symbol, const std::string& text) {
  area = area.middle({480, frame.pick(200, 160)});
  const double height = frame.pick(100, std::min(64.0, area.h * 0.4));
  frame.symbol(symbol, area.cut_top(height).centre(), height * 0.84, theme::faded_ink.alpha(0.4));
  frame.text(text, area, look::centred(look::sized(look::aside, 22)));
}

}  // namespace mythtrail::screens
