// Blobs: a signed manifest with the hash of every chunk, then the sealed chunks in order. Each chunk is
// checked as it comes, so a transfer can stop anywhere and go on from any other peer.
#pragma once

#include "sync/store/space.h"

namespace mythtrail::sync {

class Store;

namespace pb {
class Chunk;
class SignedManifest;
}  // namespace pb

struct Blob {
  BlobRow row{};
  BlobId id;
  SpacePtr space;
  PlayerId author;
  std::uint64_t size = 0;
  std::uint32_t chunks_here = 0;

  [[nodiscard]] std::uint32_t chunks() const;
  [[nodiscard]] std::uint64_t bytes_here() const;
  [[nodiscard]] bool complete() const { return chunks_here == chunks(); }
  // Whether it is passed on.
  [[nodiscard]] bool offered() const { return complete() && space->counts(author, id); }
};

std::optional<Blob> find_blob(Store& store, const BlobId& id);
std::vector<Blob> blobs_of(Store& store, const Space& space);

Result<BlobId> write_blob(Store& store, const SpaceId& space, ByteView content);
Result<Bytes> open_blob(Store& store, const Blob& blob);

void read_manifest(Store& store, const Blob& blob, pb::SignedManifest& message);
void read_chunk(Store& store, const Blob& blob, std::uint32_t number, pb::Chunk& message);

// What a manifest says, once its signature has been checked.
struct BlobClaim {
  BlobId id;
  SpaceId space;
  PlayerId author;
  std::uint64_t size = 0;
};
Result<BlobClaim> check_manifest(const pb::SignedManifest& message);

// Whether it belongs here. Homes are carried without their blobs, except by relays.
[[nodiscard]] bool keeps_blob(Store& store, const BlobClaim& blob);

// What is here already is passed over.
void take_manifest(Store& store, const BlobClaim& blob, const pb::SignedManifest& message);
// So is a chunk of a blob whose manifest was not taken. On an error nothing is written.
Result<> take_chunk(Store& store, const pb::Chunk& message);

BlobId blob_id(ByteView manifest);

// Checks a stored blob's signature and hashes.
void verify_blob(Store& store, const Blob& blob);

}  // namespace mythtrail::sync
