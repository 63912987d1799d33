// What a sync makes of a link.
#pragma once

#include "tools/bench/links/two_members.h"

namespace mythtrail::bench {

// From dialling until the sync of the blob is over, goodbyes included. The receiver is a copy, so any number
// of these can use the same `members`, also at once.
Result<Timeline> transfer_by_sync(const EmulatedNetwork& network, const TwoMembers& members, LinkKind kind,
                                  const Cutoff& cutoff);

}  // namespace mythtrail::bench
