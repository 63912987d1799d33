// Wandering enemies. The Earth is cut into cells of about a square kilometre, each with one enemy somewhere
// in it, and the next once that is beaten. Only integers decide where and who, so friends meet the same ones
// with no server and no clock.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/rules/ai/level.h"
#include "game/rules/geo/point.h"

namespace mythtrail::progress {

// How near a player must come to fight one, before the error of their fix is added.
inline constexpr double wanderer_radius_metres = 40;
// The farthest that wanderers_near looks.
inline constexpr double wanderer_horizon_metres = 10'000;

struct Wanderer {
  std::string id;  // Spells out the cell, so it never goes into a log.
  geo::Point at;
  std::string deck;  // The id of a built-in deck, which also gives its name and picture.
  ai::Level level;

  bool operator==(const Wanderer&) const = default;
};

// Those within `metres` of `centre`, nearest first. The first of a cell is never hard.
[[nodiscard]] std::vector<Wanderer> wanderers_near(geo::Point centre, double metres,
                                                   const std::function<bool(const Wanderer&)>& is_beaten);

}  // namespace mythtrail::progress
