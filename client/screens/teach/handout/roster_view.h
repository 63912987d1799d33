#pragma once

#include <span>

#include "client/screens/common/look.h"
#include "game/device/groups/public_roster.h"

namespace mythtrail::screens {

// "9 of 9 ready" over a bar, then every member with what they lack, those who are not ready first. While
// names are held back it has the button "review-names". Of those who are waiting it shows only the number,
// and the slips of `named_waiting`.
void draw_roster(App& app, ui::Frame& frame, Rect area, const device::Group& group,
                 const device::PublicRoster& shown, ui::Scroll& scroll,
                 std::span<const device::WaitingPlayer> named_waiting = {});

}  // namespace mythtrail::screens
