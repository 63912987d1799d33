// Turns keys and taps into the astronaut's moves.
#pragma once

#include <deque>
#include <optional>

#include "game/side/space_math/mission.h"

namespace mythtrail::space_math {

// The latest kind of order holds: a key ends what a tap began, and a tap drops the keys that wait.
class Pilot {
 public:
  // These wait for the astronaut, two at most, so quick fingers lose nothing.
  void walk(Direction way) { queue({Move::Kind::walk, way}); }
  void shoot() { queue({Move::Kind::shoot}); }
  void put_back() { queue({Move::Kind::put_back}); }
  // With no other order, the astronaut keeps walking this way while it is free.
  void lean(std::optional<Direction> way) { leaning_ = way; }

  // Walks to a cell, or to where a box or an alien can be hit, and shoots once. A box that lies behind others
  // is dug for, one shot to a tap. Returns false, and stops, if there is no way.
  bool send_to(Cell cell, const Mission& mission);

  // Makes the next move, if one is due.
  void steer(Mission& mission, Events& events);

  [[nodiscard]] bool idle() const { return keys_.empty() && !errand_; }
  // Where a tap is taking the astronaut.
  [[nodiscard]] std::optional<Cell> goal() const;

 private:
  struct Errand {
    Cell cell;
    std::optional<int> alien;  // The number of one that is being followed.
  };

  void queue(Move move);
  std::optional<Move> next_on_errand(const Mission& mission);

  std::deque<Move> keys_;
  std::optional<Errand> errand_;
  std::optional<Direction> leaning_;
};

}  // namespace mythtrail::space_math
