// What the game and its helper mythtrail-motion agree on. The helper reads the frames that mythtrail-media
// writes, and passes each on, followed by a MovementHeader, the map of changes and the strokes.
#pragma once

#include <cstdint>

namespace mythtrail::posix::wire {

inline constexpr int max_map_side = 200;
inline constexpr int max_strokes = 4096;

struct MovementHeader {
  std::int32_t map_width = 0;
  std::int32_t map_height = 0;
  std::int32_t strokes = 0;
};

}  // namespace mythtrail::posix::wire
