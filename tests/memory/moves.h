// Moves of a player who can see through the cards.
#pragma once

#include "game/side/memory/match.h"

namespace mythtrail::memory {

// The first or second card with this picture.
inline Spot card(const Match& match, int face, int nth = 0) {
  return *std::ranges::find_if(
      all_spots, [&](Spot spot) { return match.layout()[spot] == static_cast<Face>(face) && nth-- == 0; });
}

inline void take(Match& match, int face) {
  match.flip(card(match, face));
  match.flip(card(match, face, 1));
}

inline void miss(Match& match, int face, int other) {
  match.flip(card(match, face));
  match.flip(card(match, other));
}

}  // namespace mythtrail::memory
