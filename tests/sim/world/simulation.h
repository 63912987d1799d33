// The simulator of the sync engine. docs/simulator.md says what happens in it and what it checks.
#pragma once

#include "tests/sim/world/story.h"

namespace mythtrail::sim {

struct Outcome {
  std::optional<std::string> failure;  // Starts with the name of the check, in brackets.
  sync::Hash fingerprint;
  Tally tally;
};

// The outcome follows from `seed` alone. It takes over SQLite's files and libsodium's randomness for good, so
// it shares a process with nothing else.
Outcome simulate(std::uint64_t seed, std::ostream* story = nullptr);

}  // namespace mythtrail::sim
