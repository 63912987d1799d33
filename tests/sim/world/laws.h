// What the engine promises of one replica, as statements about sets of items. Nothing here asks the engine.
#pragma once

#include "tests/sim/world/dues.h"

namespace mythtrail::sim {

// What a replica's user has done, as far as the laws depend on it. A backup keeps it with the disk.
struct Conduct {
  Items written;
  std::set<sync::SpaceId> invited;  // They typed a code of these groups, and have not deleted them since.
  std::optional<sync::SpaceId> deleting;
  bool was_lied_to = false;
};

// Throws a Violation unless the replica on `device` may go from `before` to `now`.
void check_step(const Ledger& ledger, std::string_view device, const Holdings& before, const Holdings& now,
                const Conduct& conduct);

}  // namespace mythtrail::sim
