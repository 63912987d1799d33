#include "sync/space/issuing.h"

#include "proto/sync/membership.pb.h"
#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

RecordPtr sign_record(pb::Record& record, const Identity& author, const SigningKey* invite) {
  record.set_author(author.id().copy());
  SignedRecord source{.bytes = record.SerializeAsString()};
  const RecordId id = record_id(source.bytes);
  source.signature = author.key().sign(author_statement(id));
  if (invite != nullptr) source.invite_signature = invite->sign(invite_statement(id));
  auto decoded = decode_record(std::move(source));
  MT_CHECK(decoded);
  return *decoded;
}

pb::Record record_after(const Roster& roster, const std::vector<RecordId>& parents) {
  pb::Record record;
  record.set_group(roster.founding().group.copy());
  for (const RecordId& parent : parents) record.add_parents(parent.copy());
  return record;
}

// Completes `record` as an epoch whose key is `key`. Nothing in it is random but that key.
RecordPtr sign_epoch(pb::Record& record, const Identity& owner, const Key& key,
                     const std::vector<PlayerId>& members) {
  const SigningKey invite = invite_key(invite_code(owner, key));
  const Boxer boxer(owner.secret("boxer", {key.view()}));
  pb::Epoch& epoch = *record.mutable_epoch();
  epoch.set_invite_key(invite.id().copy());
  epoch.set_box_key(boxer.public_key().copy());
  epoch.set_key_for_invite(boxer.box(invite.id(), key));
  for (const PlayerId& member : members) {
    pb::Grant& grant = *epoch.add_grants();
    grant.set_player(member.copy());
    grant.set_key(boxer.box(member, key));
  }
  return sign_record(record, owner, &invite);
}

// The start of an epoch that replaces the current ones, and wraps their keys.
pb::Record next_epoch(const Roster& roster, const Identity& owner, const Key& key) {
  const Keyring keys = Keyring::of_group(roster, owner);
  Bytes parent_keys;
  for (const RecordId& parent : roster.current_epochs())
    parent_keys += keys.of_epoch(parent).value_or(Key()).view();
  pb::Record record = record_after(roster, roster.current_epochs());
  record.mutable_epoch()->set_parent_keys(seal_once(key_of_parent_keys(key), parent_keys));
  return record;
}

}  // namespace

RecordPtr issue_founding(const Identity& owner, const Charter& charter) {
  const auto key = random<Key>();
  pb::Charter terms;
  terms.set_name(charter.name);
  terms.set_everyone_publishes(charter.publishers == Publishers::everyone);
  pb::Record record;
  record.mutable_epoch()->set_charter(seal_once(key_of_charter(key), terms.SerializeAsString()));
  return sign_epoch(record, owner, key, {owner.id()});
}

Result<RecordPtr> issue_join(const Roster& roster, const Identity& player, const SigningKey& invite) {
  MT_ASSIGN(const RecordId joined, roster.epoch_to_join(invite.id()));
  if (roster.closed())
    return fail(ErrorCode::refused, "That group is closed, so nobody can join it any more.");
  if (roster.members().size() >= limits::members) {
    return fail(ErrorCode::limit, "That group has {} members, which is the limit. Make a second group.",
                limits::members);
  }
  const Epoch& epoch = *roster.record(joined).epoch;
  const auto key = invite.unbox(epoch.box_key, epoch.key_for_invite);
  if (!key) return fail(ErrorCode::forged, "The invite code does not open that group's key.");

  pb::Record record = record_after(roster, {joined});
  record.mutable_join()->set_key(seal(key_of_join(player), key->view(), joined.view()));
  return sign_record(record, player, &invite);
}

RecordPtr issue_removal(const Roster& roster, const Identity& owner, const Removal& removal) {
  const auto key = random<Key>();
  pb::Record record = next_epoch(roster, owner, key);
  pb::Removal& message = *record.mutable_epoch()->add_removals();
  message.set_player(removal.player.copy());
  for (const auto& [writer, point] : removal.heads) {
    pb::Removal::Head& head = *message.add_heads();
    head.set_writer(writer.copy());
    encode(point, *head.mutable_point());
  }
  for (const BlobId& blob : removal.blobs) message.add_blobs(blob.copy());

  std::vector<PlayerId> remaining = roster.members();
  std::erase(remaining, removal.player);
  return sign_epoch(record, owner, key, remaining);
}

RecordPtr issue_merge(const Roster& roster, const Identity& owner) {
  const std::vector<PlayerId> members = roster.members();
  Bytes everyone;
  for (const PlayerId& member : members) everyone += member.view();
  const Key key = owner.secret("merged epoch", {hash({epochs_to_write(roster)}).view(), everyone});
  pb::Record record = next_epoch(roster, owner, key);
  return sign_epoch(record, owner, key, members);
}

RecordPtr issue_closing(const Roster& roster, const Identity& owner) {
  pb::Record record = record_after(roster, roster.current_epochs());
  record.mutable_closing();
  return sign_record(record, owner, nullptr);
}

InviteCode invite_code(const Identity& owner, const Key& epoch) {
  for (std::uint64_t attempt = 0;; ++attempt) {
    const auto code =
        recast<InviteCode>(owner.secret("invite code", {epoch.view(), big_endian(attempt).view()}));
    if (is_easy_to_type(code.view())) return code;
  }
}

std::optional<Charter> read_charter(const Roster& roster, const Keyring& keys) {
  const auto key = keys.of_epoch(roster.founding().id);
  const auto bytes = key ? unseal_once(key_of_charter(*key), roster.founding().epoch->charter) : std::nullopt;
  pb::Charter terms;
  if (!bytes || !terms.ParseFromString(*bytes)) return std::nullopt;
  return Charter{terms.name(), terms.everyone_publishes() ? Publishers::everyone : Publishers::owner};
}

}  // namespace mythtrail::sync
