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

template <typename Fixed>
Result<std::vector<Fixed>> record_fields(const google::protobuf::RepeatedPtrField<Bytes>& fields) {
  std::vector<Fixed> values;
  for (const Bytes& field : fields) {
    MT_ASSIGN(values.emplace_back(), record_field<Fixed>(field));
  }
  return values;
}

Result<Work> decode_work(const pb::Work& message) {
  Work work;
  MT_ASSIGN(work.player, record_field<PlayerId>(message.player()));
  for (const auto& head : message.heads()) {
    MT_ASSIGN(const auto writer, record_field<WriterId>(head.writer()));
    MT_ASSIGN(const auto point, decode(head.point()));
    work.heads.emplace_back(writer, point);
  }
  MT_ASSIGN(work.blobs, record_fields<BlobId>(message.blobs()));
  return work;
}

Result<std::map<PlayerId, Bytes>> decode_grants(
    const google::protobuf::RepeatedPtrField<pb::Grant>& messages) {
  std::map<PlayerId, Bytes> grants;
  for (const auto& grant : messages) {
    MT_ASSIGN(const auto player, record_field<PlayerId>(grant.player()));
    grants[player] = grant.key();
  }
  return grants;
}

Result<Epoch> decode_epoch(const pb::Epoch& message) {
  Epoch epoch{.key_for_invite = message.key_for_invite(),
              .parent_keys = message.parent_keys(),
              .charter = message.charter()};
  MT_ASSIGN(epoch.invite_key, record_field<PlayerId>(message.invite_key()));
  MT_ASSIGN(epoch.box_key, record_field<BoxPublicKey>(message.box_key()));
  MT_ASSIGN(epoch.grants, decode_grants(message.grants()));
  for (const auto& removal : message.removals()) {
    MT_ASSIGN(epoch.removals.emplace_back(), decode_work(removal));
  }
  return epoch;
}

Result<Leaders> decode_leaders(const pb::Leaders& message) {
  Leaders leaders{.number = message.number(), .secrets = message.secrets()};
  MT_ASSIGN(leaders.salt, record_field<Hash>(message.salt()));
  MT_ASSIGN(leaders.public_key, record_field<BoxPublicKey>(message.public_key()));
  MT_ASSIGN(leaders.grants, decode_grants(message.grants()));
  MT_ASSIGN(leaders.appointed, record_fields<PlayerId>(message.appointed()));
  MT_ASSIGN(leaders.replaced, record_fields<RecordId>(message.replaced()));
  for (const auto& dismissed : message.dismissed()) {
    MT_ASSIGN(leaders.dismissed.emplace_back(), decode_work(dismissed));
  }
  return leaders;
}

Result<Admission> decode_admission(const pb::Admission& message) {
  if (!message.has_grant())
    return decode_work(message.work()).map([](Work work) { return Admission{std::move(work)}; });
  MT_ASSIGN(const auto player, record_field<PlayerId>(message.grant().player()));
  return Admission{{player}, message.grant().key()};
}

Result<> decode_kind(const pb::Record& message, Record& record) {
  record.closing = message.has_closing();
  record.departure = message.has_departure();
  if (message.has_join()) {
    record.join = message.join().key();
  } else if (message.has_epoch()) {
    MT_ASSIGN(record.epoch, decode_epoch(message.epoch()));
  } else if (message.has_leaders()) {
    MT_ASSIGN(record.leaders, decode_leaders(message.leaders()));
  } else if (message.has_admission()) {
    MT_ASSIGN(record.admission, decode_admission(message.admission()));
  } else if (message.has_rejection()) {
    MT_ASSIGN(const auto player, record_field<PlayerId>(message.rejection().player()));
    record.rejection = Rejection{player, message.rejection().entries()};
  } else if (message.has_withdrawal()) {
    MT_ASSIGN(record.withdrawal, record_fields<BlobId>(message.withdrawal().blobs()));
    record.claims_seen = {message.withdrawal().claims_seen().begin(),
                          message.withdrawal().claims_seen().end()};
    record.claims_seen.resize(record.withdrawal->size());
  } else if (message.has_claim()) {
    MT_ASSIGN(record.claim, record_fields<BlobId>(message.claim().blobs()));
  }
  return {};
}

}  // namespace

Result<RecordPtr> decode_record(SignedRecord source) {
  pb::Record message;
  if (source.bytes.size() > limits::record_bytes || !message.ParseFromString(source.bytes)) {
    return malformed(tr("a membership record"));
  }
  Record record{.source = std::move(source)};
  record.id = record_id(record.source.bytes);
  MT_ASSIGN(record.group,
            record_field<SpaceId>(message.group().empty() ? record.id.view() : message.group()));
  MT_ASSIGN(record.author, record_field<PlayerId>(message.author()));
  MT_ASSIGN(record.parents, record_fields<RecordId>(message.parents()));
  MT_TRY(decode_kind(message, record));

  const bool rooted =
      record.founds_group() ? record.epoch && record.parents.empty() : !record.parents.empty();
  const bool fits = !(record.join || record.departure) ||
                    (record.parents.size() == 1 && record.source.bytes.size() <= limits::join_bytes);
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
