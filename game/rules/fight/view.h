#pragma once

#include "base/rng.h"
#include "game/rules/fight/faces.h"
#include "game/rules/fight/state.h"

namespace mythtrail::fight {

// What one seat may know: its hand, the board, the discards and both deck lists, or under duel and standard
// rules only its own. Two fights that differ only in what is hidden from the seat give equal views.
struct View {
  Seat seat = Seat::a;
  // The rival's hand is empty here, though hand_size is true, and its cards lie in the rival's pile. Both
  // piles are sorted. Legal moves are the true ones while it is this seat's turn.
  State state;
  // Under duel and standard rules the cards in the rival's pile have blank faces.
  Faces faces;

  bool operator==(const View&) const = default;
};

[[nodiscard]] View view_of(const State& state, const Faces& faces, Seat seat);

// One of the fights that look like `view`, each as likely as any other. Blank faces are the caller's to
// guess.
[[nodiscard]] State imagine(const View& view, Rng& rng);

}  // namespace mythtrail::fight
