// Expeditions that the computer has played, so that no test depends on what the cards do.
#pragma once

#include <stdexcept>

#include "game/rules/expedition/autoplay.h"

namespace mythtrail::test {

// The same as Expeditions::begin makes of `seed`.
inline expedition::Run own_run(std::uint64_t seed, std::string_view hero = "ash") {
  return {{seed, Rng(seed).next()}, *cards::find_hero(hero)};
}

// The first run on an own trail that ends with so many wins. Its seed is seeds().trail.
inline expedition::Run run_with_wins(std::size_t wins) {
  for (std::uint64_t seed = 1; seed <= 300; ++seed) {
    expedition::Run run = expedition::played_out(own_run(seed), ai::Level::medium(), seed);
    if (run.wins() == wins) return run;
  }
  throw std::runtime_error("no expedition ends with that many wins");
}

inline const expedition::Run& won_run() {
  static const expedition::Run run = run_with_wins(expedition::stages.size());
  return run;
}

}  // namespace mythtrail::test
