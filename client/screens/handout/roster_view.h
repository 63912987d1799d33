#pragma once

#include "client/screens/look.h"
#include "game/device/roster.h"

namespace mythtrail::screens {

// "9 of 9 ready" over a bar, then every member with what they lack, those who are not ready first.
void draw_roster(ui::Frame& frame, Rect area, const device::RosterState& roster, ui::Scroll& scroll);

}  // namespace mythtrail::screens
