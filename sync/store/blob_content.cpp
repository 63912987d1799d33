#include "sync/store/blob_content.h"

#include "proto/sync/log.pb.h"
#include "sync/limits.h"
#include "sync/store/blob_repair.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

Key chunk_key(const Key& sealing, ByteView salt, std::uint32_t number) {
  return derive(sealing, "chunk", {big_endian(number).view(), salt});
}

ByteView chunk_of(ByteView content, std::uint32_t number) {
  return content.substr(number * limits::chunk_bytes, limits::chunk_bytes);
}

// Hands `take` each chunk's number and content, until it returns false.
Result<> open_chunks(Store& store, const Blob& blob,
                     const std::function<bool(std::uint32_t, ByteView)>& take) {
  const auto manifest = read_manifest(store, blob);
  if (!manifest) return fail(damaged_blob());
  const auto key = blob.space->keys.sealing(manifest->epochs);
  if (!key)
    return fail(ErrorCode::not_found, "The key to that file has not come yet. Sync with the group's owner.");
  for (std::uint32_t number = 0; number < blob.chunks(); ++number) {
    pb::Chunk chunk;
    if (!read_chunk(store, blob, *manifest, number, chunk)) return fail(damaged_blob());
    const auto plain = unseal_once(chunk_key(*key, manifest->salt, number), chunk.sealed());
    if (!plain)
      return fail(ErrorCode::damaged, "That file does not open with its key. Ask for it to be shared again.");
    if (!take(number, *plain)) break;
  }
  return {};
}

// It may be under an earlier key. Another member's will not do, since they could withdraw it.
std::optional<BlobId> stored_copy(Store& store, const Space& space, ByteView content) {
  for (const BlobId& id :
       store.db().column<BlobId>("SELECT name FROM sync_blobs WHERE space = ? AND size = ? ORDER BY name",
                                 space.row, content.size())) {
    const auto blob = find_blob(store, id);
    if (!blob || !blob->readable_by(store.player())) continue;
    bool equal = blob->author == store.player() || (space.roster && space.roster->is_leader(blob->author));
    const auto compare = [&](std::uint32_t number, ByteView plain) {
      return equal = plain == chunk_of(content, number);
    };
    if (equal && open_chunks(store, *blob, compare) && equal) return id;
  }
  return std::nullopt;
}

}  // namespace

Result<BlobId> write_blob(Store& store, const SpaceId& space, ByteView content) {
  if (content.size() > limits::blob_bytes) return blob_too_large(content.size());
  MT_ASSIGN(const SpacePtr into,
            space == store.identity().home() ? store.home(store.player()) : store.group(space));
  MT_ASSIGN(const auto sealing, into->sealing_for(store.player()));
  if (const auto stored = stored_copy(store, *into, content)) return *stored;
  repair_blobs(store);

  pb::Manifest manifest;
  if (into->roster) manifest.set_group(space.copy());
  manifest.set_author(store.player().copy());
  manifest.set_epochs(sealing.epochs);
  manifest.set_size(content.size());
  const auto sealed_chunk = [&](std::uint32_t number) {
    return seal_once(chunk_key(sealing.key, manifest.salt(), number), chunk_of(content, number));
  };
  // The salt follows from the content, so two of the player's devices make the same blob, yet nobody else can
  // tell what it is. An id that was withdrawn stays so, and the next salt is taken.
  for (Key salt = store.identity().secret("blob salt", {sealing.key.view(), content});;
       salt = derive(salt, "next salt")) {
    manifest.set_salt(salt.copy());
    manifest.clear_chunk_hashes();
    for (std::uint32_t number = 0; number < chunks_for(content.size()); ++number)
      manifest.mutable_chunk_hashes()->append(hash({sealed_chunk(number)}).view());
    if (into->carries(store.player(), blob_id(manifest.SerializeAsString()))) break;
  }
  Blob blob = add_own_manifest(store, into, manifest);
  while (!blob.complete()) add_next_chunk(store, blob, sealed_chunk(blob.chunks_here));
  return blob.id;
}

Result<Bytes> open_blob(Store& store, const Blob& blob) {
  Bytes content;
  MT_TRY(open_chunks(store, blob, [&](std::uint32_t number, ByteView plain) {
    if (number == 0) content.reserve(blob.size);
    content += plain;
    return true;
  }));
  return content;
}

}  // namespace mythtrail::sync
