#pragma once

#include "game/device/duels/duel_types.h"

namespace mythtrail::device {

// For a player who asks for a timer and names no time.
inline constexpr std::chrono::seconds usual_turn_time{60};
static_assert(shortest_turn_time <= usual_turn_time && usual_turn_time <= longest_turn_time);

// Turns a timer of any length off, or the usual one on.
inline void toggle_turn_timer(DuelOptions& terms) {
  terms.turn_time = terms.turn_time.count() > 0 ? std::chrono::seconds{0} : usual_turn_time;
}

}  // namespace mythtrail::device
