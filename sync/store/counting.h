// Which changes count. All of a member's do. Of anyone else's, only those that lead up to a point that the
// owner vouches for. The rest wait: they are stored and passed on, but stay out of the views and digests.
#pragma once

#include "sync/store/pieces.h"

namespace mythtrail::sync {

// What the flags and heads of a log should be.
struct Tally {
  std::vector<Head> heads;  // Sorted.
  std::vector<Piece> miscounted;
  std::uint64_t changes = 0;  // Those that count.
  std::uint64_t waiting_changes = 0;
  std::uint64_t waiting_bytes = 0;
};

// Reads only. Every vouched point that is here must end a piece.
Tally tally(Store& store, const Log& log);

// Brings logs of one space, and its views, in line with its records. `views_are_stale` says that what was
// folded would fold differently now.
void recount(Store& store, const SpacePtr& space, const std::vector<Log>& logs, bool views_are_stale = false);

}  // namespace mythtrail::sync
