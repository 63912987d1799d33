// Which changes count. All of a member's do. Of anyone else's, only those that lead up to a point that a
// removal vouches for; the rest stay on disk, but out of the views and digests, and are not passed on.
#pragma once

#include "sync/store/pieces.h"

namespace mythtrail::sync {

// What the flags and heads of a log should be.
struct Tally {
  std::vector<Head> heads;  // Sorted.
  std::vector<Piece> miscounted;
  std::uint64_t changes = 0;
};

// Reads only. Every vouched point that is here must end a piece.
Tally tally(Store& store, const Log& log);

// Brings logs of one space, and its views, in line with its records.
void recount(Store& store, const SpacePtr& space, const std::vector<Log>& logs);

}  // namespace mythtrail::sync
