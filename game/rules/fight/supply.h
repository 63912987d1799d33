// The cards and stars that the rules hand out.
#pragma once

#include <algorithm>

#include "game/rules/fight/state.h"

namespace mythtrail::fight {

// Under the standard rules, what a draw from an empty pile costs instead. No healing keeps up with it.
inline constexpr int tiredness_damage = 5;

// The cards that a player is dealt.
constexpr int opening_hand(cards::Rules rules, bool goes_second) {
  if (rules == cards::Rules::standard) return 4;
  return goes_second && rules == cards::Rules::duel ? 4 : 3;
}

// The stars that `turn` brings. Turns are counted for both players together, from 1.
constexpr int stars_in_turn(cards::Rules rules, int turn) {
  const int own_turns = (turn + 1) / 2;
  const bool standard = rules == cards::Rules::standard;
  // Under the standard rules a card more would suit only cheap decks. These stars suit all alike.
  const bool makes_up_for_going_second =
      turn % 2 == 0 &&
      (standard ? own_turns >= 2 && own_turns <= 5 : own_turns == 1 && rules == cards::Rules::duel);
  return std::min(standard ? own_turns + 1 : 2 * own_turns, max_stars_a_turn(rules)) +
         (makes_up_for_going_second ? 1 : 0);
}

// Under the standard rules a turn brings one more if the rival has more monsters. Without it, whoever gets
// ahead on the table stays ahead, and going first wins up to four fights in five. With two it pays to play
// nothing and then clear the table.
constexpr int underdog_stars(const State& state, Seat seat) {
  return state.sides[rival_of(seat)].monsters.size() > state.sides[seat].monsters.size() ? 1 : 0;
}

}  // namespace mythtrail::fight
