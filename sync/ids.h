// The names of things in the sync engine.
#pragma once

#include "base/bytes.h"

namespace mythtrail::sync {

// A player's (or a relay's) Ed25519 public key.
using PlayerId = FixedBytes<struct PlayerIdTag, 32>;
// What gets replicated: a player's home or a group.
using SpaceId = FixedBytes<struct SpaceIdTag, 32>;
// A large piece of data in a space, such as a picture.
using BlobId = FixedBytes<struct BlobIdTag, 32>;
// Tells apart the logs that one player's devices write in one space.
using WriterId = FixedBytes<struct WriterIdTag, 8>;
// BLAKE2b-256.
using Hash = FixedBytes<struct HashTag, 32>;

}  // namespace mythtrail::sync
