// Blanking the bytes of a database file that hold no row.
#pragma once

#include "sync/store/database.h"

namespace mythtrail::sync {

// Even with secure_delete, rebalancing a tree leaves old copies of rows in the unused parts of its pages.
// This writes zeros over them in place, so unlike VACUUM it needs no room. SQLite reads none of those bytes,
// so neither readers nor a crash come to harm.
//
// For inside a write transaction that has changed nothing, on a file with an empty log and no free pages.
// Other connections keep the old bytes in their caches until the next commit. Failures, and a damaged file,
// are thrown as StorageFailure.
void scrub_unused_bytes(Database& db);

}  // namespace mythtrail::sync
