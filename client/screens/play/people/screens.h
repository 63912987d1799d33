// A group's people, as its leaders look after them.
#pragma once

#include "client/screens/common/app.h"

namespace mythtrail::screens {

// All that this player may do about `player`, who may have been removed.
std::unique_ptr<ui::Screen> member_dialog(App& app, const device::GroupId& group,
                                          const device::PlayerId& player);

// Asks whether the class can see the screen. Only then does it show the nicknames that are kept off the
// projector, to be changed or let through, and who is waiting.
void review_names(App& app, const device::GroupId& group);

}  // namespace mythtrail::screens
