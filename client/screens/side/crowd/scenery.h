// What Crowd ball lays over the video. `picture` is where the video is on the screen.
#pragma once

#include "client/screens/common/look.h"
#include "game/side/crowd/field.h"

namespace mythtrail::screens {

inline constexpr paint::Color left_team_color = theme::blue;
inline constexpr paint::Color right_team_color = paint::Color::rgb(0xEE7F1B);

[[nodiscard]] inline Point place_in(Rect picture, crowd::Spot spot) {
  return picture.at(spot.x, spot.y);
}

// The floor and the walls, and with `teams` the line between them.
void draw_room(ui::Frame& frame, Rect picture, const crowd::Room& room, bool teams);

void draw_beach_ball(ui::Frame& frame, Rect area, double degrees);
// `fuse_left` is from 1 down to 0.
void draw_bomb(ui::Frame& frame, Rect area, double degrees, double fuse_left);
// A flash that grows and fades as `age` goes from 0 to 1.
void draw_burst(ui::Frame& frame, Rect area, double age);

// White where the picture changed, with a green line for each stroke.
[[nodiscard]] paint::Image movement_image(const crowd::Movement& movement);

}  // namespace mythtrail::screens
