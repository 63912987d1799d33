// The rules of a fight, as functions of a State. None of them allocates, except to report.
//
// Chance comes in with each move and is no part of the state. A Fight passes one seeded generator throughout;
// two devices that distrust each other can agree on a fresh one after each move that involves_chance().
#pragma once

#include <cstdint>
#include <optional>

#include "base/result.h"
#include "base/rng.h"
#include "game/rules/fight/event.h"
#include "game/rules/fight/faces.h"
#include "game/rules/fight/move.h"
#include "game/rules/fight/state.h"

namespace mythtrail::fight {

// Raised whenever the same moves and chance would give another fight.
inline constexpr std::uint32_t rules_version = 1;

// That a hero may begin with under the standard rules.
inline constexpr int max_opening_life = 60;

// How a fight begins. Only a lesson, a boss or an expedition departs from the defaults.
struct Opening {
  cards::Rules rules = cards::Rules::classic;
  std::optional<Seat> starter;  // Otherwise a coin decides.
  bool stacked = false;         // Cards are drawn in the order of the lists, which may then be short.
  BySeat<int> life{{hero_life, hero_life}};
  // Only under the standard rules.
  bool short_decks = false;  // The lists may be short.
  BySeat<Perks> perks;

  bool operator==(const Opening&) const = default;
};

// Deals the hands and begins the first turn. The faces of later moves must have the opening's perks.
[[nodiscard]] State deal(const Opening& opening, BySeat<int> deck_sizes, Rng& chance,
                         Events* events = nullptr);

// Everything that the player to move may do, ending the turn last. Empty once the fight is over.
[[nodiscard]] MoveList legal_moves(const State& state, const Faces& faces);

// Succeeds for a legal move and for giving up. Any other Move, however malformed, is `refused` with a reason
// that can be shown to the player.
[[nodiscard]] Result<void> check(const State& state, const Faces& faces, Move move);

// Whether the result of a legal move may depend on chance. The answer itself never does, and under the
// standard rules it follows from the faces on the table and that of the move's own card.
[[nodiscard]] bool involves_chance(const State& state, const Faces& faces, Move move);

// Makes a move that check() accepts. The second form also appends what happened.
void apply(State& state, const Faces& faces, Move move, Rng& chance);
void apply(State& state, const Faces& faces, Move move, Rng& chance, Events& events);

// How many more stars the player to move could buy with life in this turn.
[[nodiscard]] constexpr int sacrifices_left(const State& state) {
  const int affordable = (state.sides[state.to_move].hero().life - 1) / life_per_star(state.rules);
  const int allowed = max_sacrifices(state.rules) - state.sacrifices;
  return affordable < allowed ? affordable : allowed;
}

}  // namespace mythtrail::fight
