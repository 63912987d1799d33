#pragma once

#include "game/rules/geo/reading.h"

namespace mythtrail::geo {

constexpr std::size_t max_track_bytes = std::size_t{64} << 20;

// Reads a GPX track, an NMEA log or a log of gpsd's JSON, told apart by content. In a log, a line that starts
// with `#` is a comment. A log of a receiver that never had a fix gives no readings, and is no error.
Result<std::vector<Reading>> read_track(std::string_view bytes);

}  // namespace mythtrail::geo
