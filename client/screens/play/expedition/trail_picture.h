// An expedition's enemies along a winding path.
#pragma once

#include "client/screens/common/look.h"
#include "game/rules/expedition/run.h"

namespace mythtrail::screens {

// Each enemy is the target `foe-N`, and the one of the stage `chosen` glows.
void draw_trail_picture(App& app, ui::Frame& frame, Rect area, const expedition::Run& run,
                        std::optional<std::size_t> chosen,
                        const std::function<void(std::size_t stage)>& choose);

}  // namespace mythtrail::screens
