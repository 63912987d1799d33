// What the engine promises, as statements about sets of items. Nothing here asks the engine.
#pragma once

#include "tests/sim/world/holdings.h"

namespace mythtrail::sim {

// What a replica's user has done, as far as the laws depend on it. A backup keeps it with the disk.
struct Conduct {
  Items written;
  std::set<sync::SpaceId> invited;  // They typed a code of these groups, and have not deleted them since.
  std::optional<sync::SpaceId> deleting;
  bool was_lied_to = false;
};

[[nodiscard]] bool is_member(const sync::Group& group, const sync::PlayerId& player);

// The removals of `player` among `records` after which they have not joined again.
Items removals_in_force(const Ledger& ledger, const Items& records, const sync::PlayerId& player);

// The work of a removed member that the removal keeps: what the owner's device held.
Items kept_by(const Ledger& ledger, const Item& removal);

// What an exchange between the two must bring to `to`, and `to` lacks.
Items owed(const Ledger& ledger, const Holdings& from, const Holdings& to);

// The notes and blobs that `from` may send to `to`, by what it knows now.
Items may_send(const Ledger& ledger, const Holdings& from, const Holdings& to);

// Whether both are let into the group, as `group` has it.
[[nodiscard]] bool has_both(const sync::Group& group, const Holdings& one, const Holdings& other);

// Throws a Violation unless a replica may go from `before` to `now`.
void check_step(const Ledger& ledger, const Holdings& before, const Holdings& now, const Conduct& conduct);

}  // namespace mythtrail::sim
