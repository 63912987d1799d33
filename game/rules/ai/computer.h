#pragma once

#include <cstdint>
#include <memory>

#include "base/rng.h"
#include "game/rules/ai/level.h"
#include "game/rules/ai/means.h"
#include "game/rules/fight/fight.h"

namespace mythtrail::ai {

class Search;

// What searching has cost.
struct Effort {
  std::int64_t iterations = 0;
  std::int64_t moves = 0;  // Made in imagined fights, in the tree and in playouts.
};

// A computer player. It is only ever shown a View, so it cannot peek. For a hint, ask one at Level::hard()
// about the player's own view.
//
// The same level, seed, number of cores and views give the same moves, unless the time cap or a cancellation
// cuts a search short. One thread at a time may use it.
class Computer {
 public:
  Computer(Level level, std::uint64_t seed);
  ~Computer();
  Computer(Computer&&) noexcept;
  Computer& operator=(Computer&&) noexcept;

  // A legal move. It must be the turn of view.seat, in a fight that is not over. Any view will do, but if
  // this one follows from the last move chosen, the thought spent on that one is not lost.
  [[nodiscard]] fight::Move choose(const fight::View& view, const Means& means = {});

  // Of all choices so far.
  [[nodiscard]] Effort effort() const;

 private:
  Level level_;
  Rng rng_;
  std::unique_ptr<Search> search_;
};

// Lets two computers play `fight` to its end.
void play_out(fight::Fight& fight, Computer& a, Computer& b, const Means& means = {});

}  // namespace mythtrail::ai
