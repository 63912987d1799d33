// The screens that all side games share.
#pragma once

#include <span>

#include "client/screens/common/look.h"

namespace mythtrail::screens {

// The best ranked scores of `game` in each of the player's groups.
std::unique_ptr<ui::Screen> leaderboard_screen(App& app, std::string game, std::string title);

// A dialog over a game, which stops its own clock before it pushes this.
struct Pause {
  ui::Action on_resume;  // Each is called once the dialog has closed.
  ui::Action on_leave;
  // If set, the player can choose among speeds, as percentages of the usual one.
  std::function<void(int percent)> on_speed;
  int speed_percent = 100;
};
std::unique_ptr<ui::Screen> pause_screen(App& app, Pause pause);

// Results over time, on parchment. The scale starts at 0 and covers the values and the goal.
struct Chart {
  std::string title;
  std::vector<double> values;  // Oldest first.
  std::optional<double> goal;
};
void draw_chart(ui::Frame& frame, Rect area, const Chart& chart);

}  // namespace mythtrail::screens
