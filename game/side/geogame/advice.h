// What the computer plays, and what a hint says.
#pragma once

#include "game/side/geogame/match.h"
#include "game/side/geogame/solver.h"

namespace mythtrail::geogame {

// The first move of the best plan that `seat` can finish in time, or none if no plan gains anything. `seat`
// is free at `runners[seat]`, and the rival's event is not earlier.
//
// GeoTicTacToe is solved. Any other game is planned `visits` moves ahead by its worth alone, as if the rival
// stood still.
[[nodiscard]] std::optional<Move> advise(const Match& match, const Layout& layout,
                                         const PerSeat<Runner>& runners, Seat seat, int visits);

}  // namespace mythtrail::geogame
