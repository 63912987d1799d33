// The same workload on Yjs, for `mythtrail-bench sync` to take turns with.
#pragma once

#include "tools/bench/sync/sync_workload.h"

namespace mythtrail::bench {

// The seconds of CPU time that both of its ends take to catch up. `folder` is a copy of tools/bench/peers
// with its packages installed, and `node` is on the PATH.
Result<double> time_yjs(const std::filesystem::path& folder, const Workload& workload);

}  // namespace mythtrail::bench
