#include "sync/space/record.h"

#include "proto/sync/membership.pb.h"
#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

template <typename Fixed>
Result<Fixed> record_field(ByteView bytes) {
  if (const auto value = Fixed::from(bytes)) return *value;
  return malformed(tr("a membership record"));
}

Result<Removal> decode_removal(const pb::Removal& message) {
  Removal removal;
  MT_ASSIGN(removal.player, record_field<PlayerId>(message.player()));
  for (const auto& head : message.heads()) {
    MT_ASSIGN(const auto writer, record_field<WriterId>(head.writer()));
    MT_ASSIGN(const auto point, decode(head.point()));
    removal.heads.emplace_back(writer, point);
  }
  for (const auto& blob : message.blobs()) {
    MT_ASSIGN(removal.blobs.emplace_back(), record_field<BlobId>(blob));
  }
  return removal;
}

Result<Epoch> decode_epoch(const pb::Epoch& message) {
  Epoch epoch{.key_for_invite = message.key_for_invite(),
              .parent_keys = message.parent_keys(),
              .charter = message.charter()};
  MT_ASSIGN(epoch.invite_key, record_field<PlayerId>(message.invite_key()));
  MT_ASSIGN(epoch.box_key, record_field<BoxPublicKey>(message.box_key()));
  for (const auto& grant : message.grants()) {
    MT_ASSIGN(const auto player, record_field<PlayerId>(grant.player()));
    epoch.grants[player] = grant.key();
  }
  for (const auto& removal : message.removals()) {
    MT_ASSIGN(epoch.removals.emplace_back(), decode_removal(removal));
  }
  return epoch;
}

}  // namespace

Result<RecordPtr> decode_record(SignedRecord source) {
  pb::Record message;
  if (source.bytes.size() > limits::record_bytes || !message.ParseFromString(source.bytes)) {
    return malformed(tr("a membership record"));
  }
  Record record{.source = std::move(source), .closing = message.has_closing()};
  record.id = record_id(record.source.bytes);
  MT_ASSIGN(record.group,
            record_field<SpaceId>(message.group().empty() ? record.id.view() : message.group()));
  MT_ASSIGN(record.author, record_field<PlayerId>(message.author()));
  for (const auto& parent : message.parents()) {
    MT_ASSIGN(record.parents.emplace_back(), record_field<RecordId>(parent));
  }
  if (message.has_epoch()) {
    MT_ASSIGN(record.epoch, decode_epoch(message.epoch()));
  }
  if (message.has_join()) record.join = message.join().key();

  const bool rooted =
      record.founds_group() ? record.epoch && record.parents.empty() : !record.parents.empty();
  const bool fits =
      !record.join || (record.parents.size() == 1 && record.source.bytes.size() <= limits::join_bytes);
  if (!rooted || !fits) return malformed(tr("a membership record"));
  return std::make_shared<const Record>(std::move(record));
}

RecordId record_id(ByteView bytes) {
  return recast<RecordId>(hash_for("record", {bytes}));
}

Hash author_statement(const RecordId& id) {
  return hash_for("record by author", {id.view()});
}

Hash invite_statement(const RecordId& id) {
  return hash_for("record by invite", {id.view()});
}

}  // namespace mythtrail::sync
