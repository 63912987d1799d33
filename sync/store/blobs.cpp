#include "sync/store/blobs.h"

#include "proto/sync/log.pb.h"
#include "sync/limits.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

std::uint32_t chunks_for(std::uint64_t size) {
  return static_cast<std::uint32_t>((size + limits::chunk_bytes - 1) / limits::chunk_bytes);
}

Hash blob_statement(const BlobId& id) {
  return hash_for("blob by author", {id.view()});
}

Key chunk_key(const Key& sealing, ByteView salt, std::uint32_t number) {
  return derive(sealing, "chunk", {big_endian(number).view(), salt});
}

tl::unexpected<Error> blob_too_large(std::uint64_t size) {
  return fail(ErrorCode::limit, "A file of {} MiB is past the limit of {} MiB. Use a smaller one.",
              (size + limits::mib - 1) / limits::mib, limits::blob_bytes / limits::mib);
}

pb::Manifest manifest_of(Store& store, const Blob& blob) {
  pb::SignedManifest stored;
  read_manifest(store, blob, stored);
  pb::Manifest manifest;
  if (blob_id(stored.manifest()) != blob.id || !manifest.ParseFromString(stored.manifest()) ||
      manifest.size() != blob.size) {
    throw_damaged(tr("a blob's manifest does not have its hash"));
  }
  return manifest;
}

bool chunk_fits(const pb::Manifest& manifest, std::uint32_t number, ByteView sealed) {
  const std::size_t size = std::min(limits::chunk_bytes, manifest.size() - number * limits::chunk_bytes);
  return sealed.size() == size + seal_once_overhead &&
         hash({sealed}).view() == ByteView(manifest.chunk_hashes()).substr(number * Hash::size, Hash::size);
}

Blob insert_blob(Store& store, const SpacePtr& space, const PlayerId& author, std::uint64_t size,
                 const pb::SignedManifest& message) {
  Database& db = store.db();
  Blob blob{.id = blob_id(message.manifest()), .space = space, .author = author, .size = size};
  db.run("INSERT INTO sync_blobs (space, name, author, size, revision) VALUES (?, ?, ?, ?, ?)", space->row,
         blob.id, author, size, blob.complete() ? std::optional(store.next_revision()) : std::nullopt);
  blob.row = BlobRow{db.last_row()};
  db.run("INSERT INTO sync_manifests (blob, signature, manifest) VALUES (?, ?, ?)", blob.row,
         Binary{message.signature()}, Binary{message.manifest()});
  store.count_bytes(space->row, message.manifest().size());
  return blob;
}

void insert_next_chunk(Store& store, Blob& blob, ByteView sealed) {
  store.db().run("INSERT INTO sync_chunks (blob, number, sealed) VALUES (?, ?, ?)", blob.row,
                 blob.chunks_here++, Binary{sealed});
  store.db().run("UPDATE sync_blobs SET chunks_here = ?, revision = ? WHERE id = ?", blob.chunks_here,
                 blob.complete() ? std::optional(store.next_revision()) : std::nullopt, blob.row);
  store.count_bytes(blob.space->row, sealed.size());
}

}  // namespace

std::uint32_t Blob::chunks() const {
  return chunks_for(size);
}

std::uint64_t Blob::bytes_here() const {
  return std::min<std::uint64_t>(size, chunks_here * limits::chunk_bytes);
}

BlobId blob_id(ByteView manifest) {
  return recast<BlobId>(hash_for("blob", {manifest}));
}

std::optional<Blob> find_blob(Store& store, const BlobId& id) {
  Rows row = store.db().query(
      "SELECT b.id, s.name, author, size, chunks_here FROM sync_blobs b JOIN sync_spaces s ON s.id = b.space "
      "WHERE b.name = ?",
      id);
  if (!row.next()) return std::nullopt;
  return Blob{.row = row.get<BlobRow>(0),
              .id = id,
              .space = store.space(row.get<SpaceId>(1)),
              .author = row.get<PlayerId>(2),
              .size = row.get<std::uint64_t>(3),
              .chunks_here = row.get<std::uint32_t>(4)};
}

std::vector<Blob> blobs_of(Store& store, const Space& space) {
  std::vector<Blob> blobs;
  for (const BlobId& id :
       store.db().column<BlobId>("SELECT name FROM sync_blobs WHERE space = ?", space.row)) {
    if (auto blob = find_blob(store, id)) blobs.push_back(std::move(*blob));
  }
  return blobs;
}

Result<BlobId> write_blob(Store& store, const SpaceId& space, ByteView content) {
  if (content.size() > limits::blob_bytes) return blob_too_large(content.size());
  MT_ASSIGN(const SpacePtr into,
            space == store.identity().home() ? store.home(store.player()) : store.group(space));
  MT_ASSIGN(const auto sealing, into->sealing_for(store.player()));

  // The salt follows from the content, so the same picture is stored once, yet nobody else can tell what it
  // is.
  const Key salt = store.identity().secret("blob salt", {sealing.key.view(), content});
  const auto sealed_chunk = [&](std::uint32_t number) {
    return seal_once(chunk_key(sealing.key, salt.view(), number),
                     content.substr(number * limits::chunk_bytes, limits::chunk_bytes));
  };
  pb::Manifest manifest;
  if (into->roster) manifest.set_group(space.copy());
  manifest.set_author(store.player().copy());
  manifest.set_epochs(sealing.epochs);
  manifest.set_salt(salt.copy());
  manifest.set_size(content.size());
  for (std::uint32_t number = 0; number < chunks_for(content.size()); ++number) {
    manifest.mutable_chunk_hashes()->append(hash({sealed_chunk(number)}).view());
  }

  pb::SignedManifest message;
  message.set_manifest(manifest.SerializeAsString());
  const BlobId id = blob_id(message.manifest());
  message.set_signature(store.identity().key().sign(blob_statement(id)));
  auto blob = find_blob(store, id);
  if (!blob) blob = insert_blob(store, into, store.player(), content.size(), message);
  while (!blob->complete()) insert_next_chunk(store, *blob, sealed_chunk(blob->chunks_here));
  return id;
}

Result<Bytes> open_blob(Store& store, const Blob& blob) {
  const pb::Manifest manifest = manifest_of(store, blob);
  const auto key = blob.space->keys.sealing(manifest.epochs());
  if (!key)
    return fail(ErrorCode::not_found, "The key to that file has not come yet. Sync with the group's owner.");
  Bytes content;
  content.reserve(blob.size);
  pb::Chunk chunk;
  for (std::uint32_t number = 0; number < blob.chunks(); ++number) {
    read_chunk(store, blob, number, chunk);
    const auto plain = unseal_once(chunk_key(*key, manifest.salt(), number), chunk.sealed());
    if (!plain)
      return fail(ErrorCode::damaged, "That file does not open with its key. Ask for it to be shared again.");
    content += *plain;
  }
  return content;
}

void read_manifest(Store& store, const Blob& blob, pb::SignedManifest& message) {
  Rows row = store.db().query("SELECT manifest, signature FROM sync_manifests WHERE blob = ?", blob.row);
  if (!row.next()) throw_damaged(tr("a blob has lost its manifest"));
  message.set_manifest(row.get<Bytes>(0));
  message.set_signature(row.get<Bytes>(1));
}

void read_chunk(Store& store, const Blob& blob, std::uint32_t number, pb::Chunk& message) {
  auto sealed = store.db().value<Bytes>("SELECT sealed FROM sync_chunks WHERE blob = ? AND number = ?",
                                        blob.row, number);
  if (!sealed) throw_damaged(tr("a blob has lost a chunk"));
  message.set_blob(blob.id.copy());
  message.set_number(number);
  message.set_sealed(std::move(*sealed));
}

bool keeps_blob(Store& store, const BlobClaim& blob) {
  if (blob.space == home_of(blob.author)) return store.is_relay() || blob.author == store.player();
  const SpacePtr group = store.space(blob.space);
  return group && group->roster && group->counts(blob.author, blob.id);
}

Result<BlobClaim> check_manifest(const pb::SignedManifest& message) {
  constexpr std::size_t most_besides_hashes = 4 * limits::kib;
  pb::Manifest manifest;
  const auto author =
      manifest.ParseFromString(message.manifest()) ? PlayerId::from(manifest.author()) : std::nullopt;
  const auto space = author ? space_named(manifest.group(), *author) : std::nullopt;
  if (!space) return malformed(tr("a blob's manifest"));
  if (manifest.size() > limits::blob_bytes) return blob_too_large(manifest.size());
  if (manifest.chunk_hashes().size() != chunks_for(manifest.size()) * Hash::size ||
      message.manifest().size() > manifest.chunk_hashes().size() + most_besides_hashes) {
    return malformed(tr("a blob's manifest"));
  }
  const BlobId id = blob_id(message.manifest());
  if (!signed_by(*author, blob_statement(id), message.signature())) {
    return fail(ErrorCode::forged, "A file does not match its author's signature, and was refused.");
  }
  return BlobClaim{id, *space, *author, manifest.size()};
}

void take_manifest(Store& store, const BlobClaim& blob, const pb::SignedManifest& message) {
  if (find_blob(store, blob.id)) return;
  const SpacePtr into =
      blob.space == home_of(blob.author) ? store.home(blob.author) : store.space(blob.space);
  insert_blob(store, into, blob.author, blob.size, message);
}

Result<> take_chunk(Store& store, const pb::Chunk& message) {
  const auto id = BlobId::from(message.blob());
  if (!id) return malformed(tr("a blob's chunk"));
  auto blob = find_blob(store, *id);
  if (!blob || message.number() < blob->chunks_here) return {};
  if (message.number() > blob->chunks_here || blob->complete())
    return malformed(tr("a blob's chunk out of order"));
  if (!chunk_fits(manifest_of(store, *blob), message.number(), message.sealed())) {
    return fail(ErrorCode::forged, "Part of a file was altered on the way, and was refused.");
  }
  insert_next_chunk(store, *blob, message.sealed());
  return {};
}

void verify_blob(Store& store, const Blob& blob) {
  const pb::Manifest manifest = manifest_of(store, blob);
  pb::SignedManifest stored;
  read_manifest(store, blob, stored);
  if (!signed_by(blob.author, blob_statement(blob.id), stored.signature()) ||
      space_named(manifest.group(), blob.author) != blob.space->id || blob.chunks_here > blob.chunks()) {
    throw_damaged(tr("a blob does not match its signature"));
  }
  pb::Chunk chunk;
  for (std::uint32_t number = 0; number < blob.chunks_here; ++number) {
    read_chunk(store, blob, number, chunk);
    if (!chunk_fits(manifest, number, chunk.sealed()))
      throw_damaged(tr("a blob's chunk does not have its hash"));
  }
}

}  // namespace mythtrail::sync
