// What moved between two frames of a video.
#pragma once

#include <cstdint>
#include <vector>

namespace mythtrail::crowd {

// A place in the picture: (0, 0) is its top left corner, and (1, 1) its bottom right.
struct Spot {
  float x = 0;
  float y = 0;

  bool operator==(const Spot&) const = default;
};

// A small patch of the picture went from here to there.
struct Stroke {
  Spot from;
  Spot to;
};

struct Movement {
  std::vector<Stroke> strokes;
  // A small map of the picture, row by row: not 0 where it changed.
  std::vector<std::uint8_t> changed;
  int map_width = 0;
  int map_height = 0;
};

// As a mirror shows them, where a player's left is on the left.
inline std::vector<Stroke> mirrored(std::vector<Stroke> strokes) {
  for (Stroke& stroke : strokes)
    stroke = {{1 - stroke.from.x, stroke.from.y}, {1 - stroke.to.x, stroke.to.y}};
  return strokes;
}

}  // namespace mythtrail::crowd
