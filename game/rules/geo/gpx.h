#pragma once

#include <string_view>
#include <vector>

#include "game/rules/geo/reading.h"

namespace mythtrail::geo {

constexpr std::ptrdiff_t max_gpx_tags = 3'000'000;  // Each takes memory, however short it is.

// The points of every track in a GPX 1.0 or 1.1 file, in the file's order. A point that the receiver marked
// as having no fix is left out, and one without a time is reached at a walking pace. Errors name the line.
Result<std::vector<Reading>> read_gpx_track(std::string_view bytes);

}  // namespace mythtrail::geo
