#pragma once

#include <cstdint>

namespace mythtrail::sync {

class Store;

// Checks all that is stored against the signatures, and all that follows from it against a fresh computation.
// Returns the number of changes, or throws StorageFailure at the first fault. Writes nothing to the replica.
Result<std::uint64_t> verify_store(Store& store);

}  // namespace mythtrail::sync
