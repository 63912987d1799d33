#pragma once

#include "client/screens/group/group_model.h"
#include "client/screens/look.h"

namespace mythtrail::screens {

// The invite, who is waiting, the members, and the buttons that end the group.
void draw_members_panel(App& app, ui::Frame& frame, Rect area, const GroupModel& model, ui::Scroll& scroll);

}  // namespace mythtrail::screens
