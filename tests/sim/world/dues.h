// What two replicas owe each other when they meet, and what they may tell each other.
#pragma once

#include "tests/sim/world/holdings.h"

namespace mythtrail::sim {

// Whether both are let into the group, as `roll` has it.
[[nodiscard]] bool has_both(const Roll& roll, const Holdings& one, const Holdings& other);

// Whether the player came in by their own act, as far as `known` tells.
[[nodiscard]] bool came_in(const Ledger& ledger, const Items& known, const Roll& roll,
                           const sync::PlayerId& player);

// What an exchange between the two must bring to `to`, and `to` lacks.
Items owed(const Ledger& ledger, const Holdings& from, const Holdings& to);

// The notes and blobs that `from` may send to `to`, by what it knows now.
Items may_send(const Ledger& ledger, const Holdings& from, const Holdings& to);

}  // namespace mythtrail::sim
