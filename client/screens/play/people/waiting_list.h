#pragma once

#include <span>

#include "client/screens/common/look.h"
#include "game/device/groups/waiting.h"

namespace mythtrail::screens {

// A slip for each of `players`, cut off the top of `column`. The owner's have the buttons "admit-N" and
// "reject-N", where N goes on from `drawn_before`.
void draw_waiting_list(App& app, ui::Frame& frame, Rect& column, const device::Group& group,
                       std::span<const device::WaitingPlayer> players, std::size_t drawn_before = 0);

}  // namespace mythtrail::screens
