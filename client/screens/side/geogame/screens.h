// Geogames: board games laid over real ground.
#pragma once

#include "client/screens/common/app.h"
#include "client/screens/common/goal.h"
#include "client/screens/common/map/camera.h"

namespace mythtrail::screens {

std::unique_ptr<ui::Screen> geo_tic_tac_toe_screen(App& app, std::optional<Goal> goal);
std::unique_ptr<ui::Screen> geo_poker_screen(App& app, std::optional<Goal> goal);

// Fills the frame with a map. `middle` is where the middle of the camera's view lies.
using GroundPainter = std::function<void(ui::Frame& frame, const Camera& camera, paint::Point middle)>;

struct SpotPlan {
  std::string game;  // The station's type: "geogame" or "geo-poker".
  geo::Point start;
  std::vector<geo::Point> spots;  // Unless they are as many as the game takes, the usual layout stands in.
  int sync_seconds = 0;           // 0 follows the suggestion.
  GroundPainter ground;           // Without one, the ground of the game's own map.
};

// Lets the spots be dragged, solves the game anew as they move, and suggests the sync time. It closes itself
// before it calls `on_done`, with spots that can be played and a sync time above 0.
std::unique_ptr<ui::Screen> spots_screen(App& app, SpotPlan plan,
                                         std::function<void(const SpotPlan&)> on_done);

}  // namespace mythtrail::screens
