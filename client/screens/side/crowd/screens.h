#pragma once

#include "client/screens/common/goal.h"
#include "client/screens/common/look.h"
#include "game/device/crowd/venue.h"
#include "game/device/groups/groups.h"
#include "game/side/crowd/result.h"

namespace mythtrail::screens {

// Choosing the game, the camera, the room file and the group.
std::unique_ptr<ui::Screen> crowd_screen(App& app, std::optional<Goal> goal);

struct CrowdPlan {
  crowd::Mode mode = crowd::Mode::beach_ball;
  device::Venue venue;
  std::optional<device::Group> group;  // Where the result goes.
  Goal* goal = nullptr;                // It belongs to the screen above, which lies under the game's.
};

std::unique_ptr<ui::Screen> crowd_play_screen(App& app, CrowdPlan plan);

// Stores the result, and shows it beside the group's earlier ones.
void show_crowd_result(App& app, const CrowdPlan& plan, const crowd::TeamResult& result,
                       ui::Action play_again);

}  // namespace mythtrail::screens
