// A GPX track or a receiver's log. Errors name the file.
#pragma once

#include "game/ports/files.h"
#include "game/rules/geo/reading.h"

namespace mythtrail::device {

// All its readings, which may be none.
Result<std::vector<geo::Reading>> load_track(const ports::Files& files, const ports::Path& file);
// The same, but refused if there are none.
Result<std::vector<geo::Reading>> load_track_with_fixes(const ports::Files& files, const ports::Path& file);
// Of those, the fixes that would move a player.
Result<std::vector<geo::Fix>> load_walk(const ports::Files& files, const ports::Path& file);

}  // namespace mythtrail::device
