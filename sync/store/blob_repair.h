// A blob that the disk has damaged is cut back to its sound chunks, and so is fetched again like any that is
// incomplete. Reading only notes the damage, since it cannot write.
#pragma once

#include "sync/store/blobs.h"

namespace mythtrail::sync {

// Reads all that is here of it. False if that is damaged.
bool check_blob(Store& store, const Blob& blob);

// Cuts back those that were noted. Inside a write.
void repair_blobs(Store& store);

// The same in a write of its own, unless a transaction is open. If that fails, they are found again later.
void repair_blobs_when_free(Store& store);

// Whether a blob was cut back after that revision.
[[nodiscard]] bool repaired_since(Store& store, Revision revision);

}  // namespace mythtrail::sync
