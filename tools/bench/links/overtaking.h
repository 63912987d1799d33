// How long small messages take while a blob goes the same way, and on the idle link afterwards.
#pragma once

#include "tools/bench/links/two_members.h"

namespace mythtrail::bench {

// Each is in seconds, from asking for a message until the other side's poll() has returned with it.
struct Latencies {
  std::vector<double> change;   // Stored at both ends.
  std::vector<double> ring;     // The greeting of a new private line.
  std::vector<double> message;  // The first on that line.
};

struct Overtaking {
  Latencies busy;
  Latencies idle;
};

// It takes some seconds, and fails if a blob of `blob_bytes` does not last that long.
Result<Overtaking> measure_overtaking(const EmulatedNetwork& network, std::uint64_t blob_bytes,
                                      LinkKind kind);

}  // namespace mythtrail::bench
