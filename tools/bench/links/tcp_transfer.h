// What the kernel's TCP makes of a link.
#pragma once

#include "tools/bench/links/emulated_network.h"
#include "tools/bench/links/timeline.h"

namespace mythtrail::bench {

// From connect() until the receiver has read `bytes`, with the kernel's own buffer sizes.
// `congestion_control` is the kernel's name for one, such as "cubic".
Result<Timeline> transfer_by_tcp(const EmulatedNetwork& network, const std::string& congestion_control,
                                 std::uint64_t bytes, const Cutoff& cutoff);

}  // namespace mythtrail::bench
