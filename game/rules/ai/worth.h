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

// What a monster's side loses when it takes `damage`. Whether it falls is hard to predict, so nothing
// branches on that.
[[nodiscard]] inline Points loss_by(const fight::State& state, const fight::Faces& faces, fight::Place place,
                                    int damage) {
  const fight::Fighter& monster = state.at(place);
  if (state.has_shield(place)) return damage == 0 ? 0 : effects::shield_worth(monster);
  const Points wound = effects::wound_worth(damage);
  const Points fall = effects::body_worth(monster) + faces[place.seat][monster.card].lasting_worth / 2;
  return wound + (fall - wound) * static_cast<int>(damage >= monster.life);
}

// What the rival loses if the monster in `slot` attacks the one in `target`, less what the attacker loses.
[[nodiscard]] inline Points gain_of_trade(const fight::State& state, const fight::Faces& faces,
                                          fight::Slot slot, fight::Slot target) {
  const fight::Place actor{state.to_move, slot};
  const fight::Place prey{rival_of(state.to_move), target};
  return loss_by(state, faces, prey, state.at(actor).attack) -
         loss_by(state, faces, actor, strike_back(state, faces, actor, prey));
}

}  // namespace mythtrail::ai
