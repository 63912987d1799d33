#include "client/screens/play/people/marked_avatar.h"

namespace mythtrail::screens {

void marked_avatar(ui::Frame& frame, Rect area, std::string_view picture, Symbol symbol, paint::Color color) {
  avatar(frame, area, picture);
  ui::emblem(frame, Rect::around(area.at(0.88, 0.85), std::round(7 + area.h / 3)), symbol, color);
}

}  // namespace mythtrail::screens
