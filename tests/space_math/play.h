// Playing missions by the rules, with no screen.
#pragma once

#include <gtest/gtest.h>

#include "game/side/space_math/pilot.h"
#include "game/side/space_math/streak.h"

namespace mythtrail::space_math {

inline Events wait_for(Mission& mission, Millis time) {
  Events events;
  for (; time > Millis{0}; time -= tick_time) mission.tick(events);
  return events;
}

// Makes the move, and waits until it is over.
inline void make(Mission& mission, Move move) {
  Events events;
  mission.apply(move, events);
  while (!mission.ready() && mission.outcome() == Outcome::playing) mission.tick(events);
}

inline void walk(Mission& mission, Direction way, int steps = 1) {
  while (steps-- > 0) make(mission, {Move::Kind::walk, way});
}

inline void shoot(Mission& mission, Direction way) {
  make(mission, {Move::Kind::shoot, way});
}

// Plays the solver's way, without ever waiting for an empty blaster.
inline ::testing::AssertionResult wins_by_the_solver(Mission& mission) {
  const std::optional<Solution> solution = solve(mission.level());
  if (!solution) return ::testing::AssertionFailure() << "the solver found no way";
  for (const Direction way : solution->route) {
    if (mission.level()[mission.astronaut().at.next(way)].is_box()) {
      if (mission.charge() == 0) return ::testing::AssertionFailure() << "the charge ran out";
      shoot(mission, way);
    }
    walk(mission, way);
  }
  if (mission.outcome() != Outcome::won) return ::testing::AssertionFailure() << "its way did not win";
  if (mission.shots() > level_charge) return ::testing::AssertionFailure() << "it lived on refills";
  return ::testing::AssertionSuccess();
}

}  // namespace mythtrail::space_math
