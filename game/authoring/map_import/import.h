// From an OpenStreetMap extract to a map.
#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>

#include "game/rules/map/map.h"

namespace mythtrail::map {

inline constexpr double max_side_metres = 100'000;

// Reads west, south, east and north in degrees, as in "15.58,48.40,15.62,48.42".
Result<Box> parse_box(std::string_view typed);

// Draws what exists: a way that lacks nodes is drawn between those it has, and an area that lacks part of its
// outline is closed across the gap. Refused as `limit` if it is more than a map may hold, and as `not_found`
// if there is nothing to draw. `stop` ends the reading with an error.
Result<Drawing> import_osm(const std::filesystem::path& file, const std::optional<Box>& within = {},
                           const std::stop_token& stop = {});

}  // namespace mythtrail::map
