#pragma once

#include "client/screens/common/look.h"

namespace mythtrail::screens {

// A switch in a hollow of a navy panel, and the height that suits it.
void well_switch(ui::Frame& frame, Rect area, const std::string& id, const std::string& label, bool on,
                 ui::Action on_tap);
double well_switch_height(const ui::Frame& frame);

}  // namespace mythtrail::screens
