// A group's people, as its leaders look after them.
#pragma once

#include "client/screens/common/app.h"

namespace mythtrail::screens {

// All that this player may do about `player`, who may have been removed.
std::unique_ptr<ui::Screen> member_dialog(App& app, const device::GroupId& group,
                                          const device::PlayerId& player);

}  // namespace mythtrail::screens
