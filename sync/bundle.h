// Sync by file, for a USB stick. A bundle holds what a peer would send, and is checked as a peer is.
#pragma once

#include <iosfwd>

#include "sync/replica.h"

namespace mythtrail::sync {

// Writes the player's groups with their blobs and waiting work, and their members' homes. Returns how many
// changes that is.
Result<std::uint64_t> export_bundle(Replica& replica, std::ostream& out);

struct Imported {
  std::uint64_t changes = 0;      // How many were new here.
  std::optional<SpaceId> joined;  // The group of the invite code.
  std::vector<Error> problems;    // Why some waiting work was left out.
};

// Takes in all that concerns this player, after joining the group of `invite` if one is given. A bundle that
// is cut short or altered, or that has nothing for this player, is refused whole.
Result<Imported> import_bundle(Replica& replica, std::istream& in,
                               const std::optional<InviteCode>& invite = {});

}  // namespace mythtrail::sync
