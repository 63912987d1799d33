// The screens around a walk: where positions come from, and which quests are under way.
#pragma once

#include <memory>

#include "client/screens/common/app.h"

namespace mythtrail::screens {

std::unique_ptr<ui::Screen> quest_log_screen(App& app);
std::unique_ptr<ui::Screen> position_screen(App& app);

// Says in a word or two how well the position is known, and opens position_screen. About 190 by 52 points
// suit it, and 150 by 44 on a phone.
void position_chip(App& app, ui::Frame& frame, paint::Rect area);

}  // namespace mythtrail::screens
