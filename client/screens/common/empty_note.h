#pragma once

#include "client/screens/common/look.h"

namespace mythtrail::screens {

// What stands in a list that has no rows. It suits parchment.
void empty_note(ui::Frame& frame, Rect area, Symbol symbol, const std::string& text);

}  // namespace mythtrail::screens
