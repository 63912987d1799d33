#pragma once

#include "game/side/geogame/play.h"

namespace mythtrail::geogame {

// What `match` earns `seat` on the leaderboard: nothing unless it is won or drawn, and more against a better
// `rival`. Few moves, or in GeoPoker a good hand, add to that unless the rival gave up. A hint halves it.
[[nodiscard]] int points_for(const Match& match, Seat seat, Skill rival, bool hinted);

}  // namespace mythtrail::geogame
