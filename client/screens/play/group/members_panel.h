#pragma once

#include "client/screens/common/look.h"
#include "client/screens/play/group/group_model.h"

namespace mythtrail::screens {

// The invite, who is waiting, the members, and the buttons that end the group.
void draw_members_panel(App& app, ui::Frame& frame, Rect area, const GroupModel& model, ui::Scroll& scroll);

}  // namespace mythtrail::screens
