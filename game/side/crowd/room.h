// The room as the projector shows it, from the settings file that docs/crowd-ball.md describes.
#pragma once

#include <string>
#include <string_view>

#include "base/result.h"
#include "game/side/crowd/movement.h"

namespace mythtrail::crowd {

enum class Team : std::uint8_t { left, right };

// Places are as in Spot.
struct Room {
  std::string picture;   // A source of video. Empty leaves the choice to the player.
  std::string movement;  // Another, if movement is not to be found in the picture.
  bool mirror = true;
  float left_wall = 0;
  float right_wall = 1;
  float floor_left = 0.95F;  // Where the floor meets each wall.
  float floor_right = 0.95F;
  float line_top = 0.5F;  // Where the line between the teams meets each edge of the picture.
  float line_bottom = 0.5F;
  float strength = 1;  // Of every push. Arms look slower from far away.

  [[nodiscard]] float floor_at(float x) const;
  [[nodiscard]] float line_at(float y) const { return line_top + (line_bottom - line_top) * y; }
  [[nodiscard]] Team half_of(Spot spot) const { return spot.x < line_at(spot.y) ? Team::left : Team::right; }

  bool operator==(const Room&) const = default;
};

// The error lists every fault with its line.
Result<Room> read_room(std::string_view bytes, std::string_view file_name);

}  // namespace mythtrail::crowd
