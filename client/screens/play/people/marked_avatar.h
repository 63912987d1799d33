#pragma once

#include "client/screens/common/look.h"

namespace mythtrail::screens {

// An avatar with an emblem at its lower right.
void marked_avatar(ui::Frame& frame, Rect area, std::string_view picture, Symbol symbol, paint::Color color);

}  // namespace mythtrail::screens
