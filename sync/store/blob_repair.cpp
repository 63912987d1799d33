#include "sync/store/blob_repair.h"

#include "proto/sync/log.pb.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// Empty if even the manifest is damaged.
std::optional<std::uint32_t> sound_chunks(Store& store, const Blob& blob) {
  pb::SignedManifest with_signature;
  const auto manifest = read_manifest(store, blob, &with_signature);
  if (!manifest) return std::nullopt;
  std::uint32_t sound = 0;
  for (pb::Chunk chunk; sound < blob.chunks_here && read_chunk(store, blob, *manifest, sound, chunk);)
    ++sound;
  return sound;
}

}  // namespace

bool check_blob(Store& store, const Blob& blob) {
  return sound_chunks(store, blob) == blob.chunks_here;
}

void repair_blobs(Store& store) {
  for (const BlobId& id : std::set(store.damaged_blobs())) {
    const auto blob = find_blob(store, id);
    const auto sound = blob ? sound_chunks(store, *blob) : std::nullopt;
    if (!blob || sound == blob->chunks_here) continue;
    if (sound) {
      drop_chunks(store, *blob, *sound);
    } else {
      drop_blob(store, *blob);
    }
    store.db().run("UPDATE sync_replica SET repaired = ?", store.next_revision());
  }
  store.damaged_blobs().clear();
}

void repair_blobs_when_free(Store& store) {
  if (store.damaged_blobs().empty() || store.db().in_transaction()) return;
  store.write([&] {
    repair_blobs(store);
    return Result<>();
  });
  store.damaged_blobs().clear();
}

bool repaired_since(Store& store, Revision revision) {
  return store.db().value<Revision>("SELECT repaired FROM sync_replica") > revision;
}

}  // namespace mythtrail::sync
