#pragma once

#include "client/screens/common/page.h"

namespace mythtrail::screens {

// Why a game stands still, and the ways on: a parchment in the middle of `room`, as high as it needs to be.
void draw_notice(ui::Frame& frame, Rect room, const std::string& words, const ui::Buttons& actions);

}  // namespace mythtrail::screens
