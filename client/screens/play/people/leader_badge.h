#pragma once

#include "client/screens/common/look.h"

namespace mythtrail::screens {

double leader_badge_width(const ui::Frame& frame);

// Marks `name` as that of a leader. It is a picture, so no nickname can imitate it. It takes its room from
// the left of `line`.
void draw_leader_badge(ui::Frame& frame, Rect& line, const std::string& name);

}  // namespace mythtrail::screens
