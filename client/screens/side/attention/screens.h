#pragma once

#include "client/screens/common/goal.h"
#include "client/screens/common/look.h"
#include "game/device/settings.h"
#include "game/ports/camera.h"
#include "game/side/attention/report.h"

namespace mythtrail::screens {

inline constexpr device::Setting<int> attention_speed{"attention-speed", 100};

// The rules and the player's choices, before a game.
std::unique_ptr<ui::Screen> attention_screen(App& app, std::optional<Goal> goal);

// `goal` is null away from a station. It belongs to the screen above, which lies under these two.
std::unique_ptr<ui::Screen> attention_play_screen(App& app, Goal* goal, std::optional<ports::Watch> camera);
// Of the latest game and those before it. With a `goal`, the latest was played for it.
std::unique_ptr<ui::Screen> attention_report_screen(App& app, const Goal* goal);

}  // namespace mythtrail::screens
