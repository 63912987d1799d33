#include "tests/sim/world/simulation.h"

#include "tests/sim/world/ending.h"
#include "tests/sim/world/secrecy.h"

namespace mythtrail::sim {

Outcome simulate(std::uint64_t seed, std::ostream* story) {
  World world{Rng(seed), Story(story)};
  entropy() = Rng(world.rng.next());
  std::optional<std::string> failure;
  try {
    School school(world);
    school.spend_a_day();
    check_secrecy(world, school);
    heal(world, school);
    check_all_is_accounted_for(world, school);
    let_everyone_in(world, school);
    check_convergence(world, school);
  } catch (const std::exception& error) {
    failure = error.what();
  }
  world.story.tell("the fingerprint of all lines and packets is {}", world.story.fingerprint().hex());
  world.story.tell("{}", failure.value_or("all have converged"));
  return {failure, world.story.fingerprint(), world.story.tally()};
}

}  // namespace mythtrail::sim
