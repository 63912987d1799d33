// Progress in the side games: one's own, and what members share with a group's owner.
#pragma once

#include "client/screens/common/look.h"

namespace mythtrail::screens {

// The player's progress just as an owner would see it, and a switch for each group.
std::unique_ptr<ui::Screen> sharing_screen(App& app);
// For the owner of `group`.
std::unique_ptr<ui::Screen> members_progress_screen(App& app, const device::GroupId& group);

}  // namespace mythtrail::screens
