// The way out for changes: which runs another replica lacks, and those runs.
#pragma once

#include <span>

#include "sync/store/pieces.h"

namespace mythtrail::sync {

namespace pb {
class Run;
}

// A run to send, named by its ends, so that it stays valid however the pieces are split meanwhile.
struct Stretch {
  Point parent;
  Point head;
  bool prove_parent = false;  // The receiver holds the parent, but perhaps not its signature.

  [[nodiscard]] std::uint64_t length() const { return head.position - parent.position; }
};

struct Plan {
  std::vector<Stretch> runs;       // Each after the one that it builds on.
  bool met_unknown_point = false;  // Then the runs may repeat what the receiver has.
};

// The changes of `log` that a replica lacks if it has `had`, which are anchors of its own. It reads
// back only as far as the two differ.
Plan plan_runs(Store& store, const Log& log, std::span<const Point> had);

void read_run(Store& store, const Log& log, const Stretch& stretch, pb::Run& run);

// What to pass to the other side's plan_runs: the log's heads. If that side is on another branch and knows
// some of them not, `thorough` adds earlier anchors at doubling distances, to find where the two part.
std::vector<Point> points_had(Store& store, const Log& log, bool thorough);

}  // namespace mythtrail::sync
