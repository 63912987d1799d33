// The relays whose keys are pinned.
#pragma once

#include "sync/replica.h"

namespace mythtrail::sync {

std::vector<KnownRelay> known_relays(Store& store);
[[nodiscard]] bool is_known_relay(Store& store, const PlayerId& key);

// Refused if that address has another key. An empty token leaves the stored one.
Result<> remember_relay(Store& store, const KnownRelay& relay);

}  // namespace mythtrail::sync
