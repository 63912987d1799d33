// One membership record, decoded.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "sync/log/chain.h"

namespace mythtrail::sync {

// A record's id. An epoch goes by the id of the record that starts it.
using RecordId = FixedBytes<struct RecordIdTag, 32>;

// A record as it was signed. These bytes are stored and passed on; they are never encoded again.
struct SignedRecord {
  Bytes bytes;
  Bytes signature;
  Bytes invite_signature;
};

// What the owner's device held of one player's work.
struct Work {
  PlayerId player;
  std::vector<std::pair<WriterId, Point>> heads;
  std::vector<BlobId> blobs;
};

struct Epoch {
  PlayerId invite_key;
  BoxPublicKey box_key;
  Bytes key_for_invite;
  std::map<PlayerId, Bytes> grants;
  Bytes parent_keys;
  std::vector<Work> removals;
  Bytes charter;
};

struct Leaders {
  std::uint32_t number = 0;
  Hash salt;
  BoxPublicKey public_key;
  std::map<PlayerId, Bytes> grants;
  Bytes secrets;
  std::vector<PlayerId> appointed;
  std::vector<Work> dismissed;
  std::vector<RecordId> replaced;
};

struct Admission {
  Work work;
  std::optional<Bytes> grant;  // The epoch's key, if the player becomes a member.
};

struct Rejection {
  PlayerId player;
  std::uint32_t entries = 0;
};

struct Record {
  SignedRecord source;
  RecordId id;
  SpaceId group;
  PlayerId author;
  std::vector<RecordId> parents;

  // At most one of these. With none, it is of a kind that a later version knows.
  std::optional<Epoch> epoch;
  std::optional<Bytes> join;  // The key, sealed for its author.
  bool closing = false;
  std::optional<Leaders> leaders;
  std::optional<Admission> admission;
  std::optional<Rejection> rejection;
  bool departure = false;
  std::optional<std::vector<BlobId>> withdrawal;
  std::optional<std::vector<BlobId>> claim;

  std::vector<std::uint32_t> claims_seen;  // For each blob of a withdrawal.

  [[nodiscard]] bool founds_group() const { return group.view() == id.view(); }
  [[nodiscard]] bool is_about_blobs() const { return withdrawal || claim; }
  [[nodiscard]] bool takes_the_owner() const { return !join && !departure && !is_about_blobs(); }
};

using RecordPtr = std::shared_ptr<const Record>;

// Checks its shape and size, but no signature.
Result<RecordPtr> decode_record(SignedRecord source);

RecordId record_id(ByteView bytes);

// What its author signs, and what the invite key signs.
Hash author_statement(const RecordId& id);
Hash invite_statement(const RecordId& id);

}  // namespace mythtrail::sync
