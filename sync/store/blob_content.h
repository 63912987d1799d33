// Between the application's files and blobs.
#pragma once

#include "sync/store/blobs.h"

namespace mythtrail::sync {

// See Transaction::add_blob.
Result<BlobId> write_blob(Store& store, const SpaceId& space, ByteView content);

// It is complete.
Result<Bytes> open_blob(Store& store, const Blob& blob);

}  // namespace mythtrail::sync
