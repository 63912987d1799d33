// What positions and moves are worth under the standard rules, by rules of thumb. All are in cards::Points.
#pragma once

#include "game/rules/effects/table.h"
#include "game/rules/fight/targets.h"

namespace mythtrail::ai {

using cards::Points;

// How far `seat` is ahead in life, monsters and cards. It reads no face of a hand.
[[nodiscard]] Points lead_of(fight::Seat seat, const fight::State& state, const fight::Faces& faces);

struct Shot {
  Points gain = 0;
  fight::Place target{};
};

// What the player to move gains by casting `card` at `target`, apart from the stars and the card.
[[nodiscard]] Points gain_of_cast(const fight::State& state, const fight::Faces& faces, fight::CardId card,
                                  fight::Place target);
// The same for the best target. With none the gain is 0.
[[nodiscard]] Shot best_cast(const fight::State& state, const fight::Faces& faces, fight::CardId card);

// The damage that the monster in `slot` would deal, less what it would take.
[[nodiscard]] Points gain_of_attack(const fight::State& state, const fight::Faces& faces, fight::Slot slot,
                                    fight::Place target);

}  // namespace mythtrail::ai
