#pragma once

#include "client/screens/common/look.h"
#include "game/device/session/sync_state.h"

namespace mythtrail::screens {

// A bar, the bytes and the time left, cut from the top of `column`.
void draw_transfer(ui::Frame& frame, Rect& column, const sync::Transfer& transfer,
                   const paint::TextStyle& style);

}  // namespace mythtrail::screens
