#include "sync/space/issuing.h"

#include "proto/sync/membership.pb.h"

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

void encode_grant(const Boxer& boxer, const PlayerId& player, const Key& key, pb::Grant& message) {
  message.set_player(player.copy());
  message.set_key(boxer.box(player, key));
}

void encode_work(const Work& work, pb::Work& message) {
  message.set_player(work.player.copy());
  for (const auto& [writer, point] : work.heads) {
    pb::Work::Head& head = *message.add_heads();
    head.set_writer(writer.copy());
    encode(point, *head.mutable_point());
  }
  for (const BlobId& blob : work.blobs) message.add_blobs(blob.copy());
}

Key current_key(const Roster& roster, const Keyring& keys) {
  return keys.of_epoch(roster.current_epochs().back()).value_or(Key());
}

std::set<PlayerId> appointed_members(const Roster& roster) {
  std::set<PlayerId> players = roster.leadership().appointed();
  std::erase_if(players, [&](const PlayerId& player) { return !roster.is_member(player); });
  return players;
}

// Differs whenever anything differs that the key will seal, or anyone who gets it.
Hash salt_of_leaders(const Roster& roster, const std::set<PlayerId>& leaders) {
  Bytes earlier;
  for (const RecordPtr& record : roster.leadership().records()) earlier += record->id.view();
  Bytes players;
  for (const PlayerId& leader : leaders) players += leader.view();
  return hash_for("leaders salt", {roster.current_epochs().back().view(), hash({earlier}).view(), players});
}

// Completes `record` as an epoch whose key is `key`. Nothing in it is random but that key.
RecordPtr sign_epoch(pb::Record& record, const Identity& owner, const Key& key,
                     const std::vector<PlayerId>& members) {
  const SigningKey invite = invite_key(invite_code(owner, key));
  const Boxer boxer(seed_of_boxer(owner, key));
  pb::Epoch& epoch = *record.mutable_epoch();
  epoch.set_invite_key(invite.id().copy());
  epoch.set_box_key(boxer.public_key().copy());
  epoch.set_key_for_invite(boxer.box(invite.id(), key));
  for (const PlayerId& member : members) encode_grant(boxer, member, key, *epoch.add_grants());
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
  MT_TRY(roster.check_room_for_member());
  const Epoch& epoch = *roster.record(joined).epoch;
  const auto key = invite.unbox(epoch.box_key, epoch.key_for_invite);
  if (!key) return fail(ErrorCode::forged, "The invite code does not open that group's key.");

  pb::Record record = record_after(roster, {joined});
  record.mutable_join()->set_key(seal(key_of_join(player), key->view(), joined.view()));
  return sign_record(record, player, &invite);
}

RecordPtr issue_removal(const Roster& roster, const Identity& owner, const Work& removal) {
  const auto key = random<Key>();
  pb::Record record = next_epoch(roster, owner, key);
  encode_work(removal, *record.mutable_epoch()->add_removals());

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

RecordPtr issue_leaders(const Roster& roster, const Identity& owner, const std::optional<PlayerId>& appointed,
                        std::span<const Work> dismissed) {
  pb::Record record = record_after(roster, roster.current_epochs());
  pb::Leaders& message = *record.mutable_leaders();
  const std::vector<RecordPtr>& so_far = roster.leadership().records();
  message.set_number(so_far.empty() ? 1 : so_far.back()->leaders->number + 1);
  for (const RecordPtr& replaced : roster.leadership().current()) message.add_replaced(replaced->id.copy());
  std::set<PlayerId> leaders = appointed_members(roster);
  if (appointed) {
    leaders.insert(*appointed);
    message.add_appointed(appointed->copy());
  }
  for (const Work& work : dismissed) {
    leaders.erase(work.player);
    encode_work({work.player, work.heads}, *message.add_dismissed());
  }

  const Hash salt = salt_of_leaders(roster, leaders);
  const Key seed = seed_of_leaders(owner, salt);
  const Boxer boxer(seed);
  message.set_salt(salt.copy());
  message.set_public_key(boxer.public_key().copy());
  for (const PlayerId& leader : leaders) encode_grant(boxer, leader, seed, *message.add_grants());
  if (!leaders.empty()) {
    const Keyring keys = Keyring::of_group(roster, owner);
    const ConfidentialKeys earlier(roster, keys, owner);
    pb::LeaderSecrets secrets;
    for (const auto& [public_key, earlier_seed] : earlier.seeds())
      secrets.add_earlier_seeds(earlier_seed.copy());
    secrets.set_invite_code(invite_code(owner, current_key(roster, keys)).copy());
    message.set_secrets(seal_once(key_of_leader_secrets(seed), secrets.SerializeAsString()));
  }
  return sign_record(record, owner, nullptr);
}

bool leaders_need_new_key(const Roster& roster) {
  const std::vector<RecordPtr> current = roster.leadership().current();
  if (current.size() != 1) return !current.empty();
  const Record& record = *current.front();
  std::set<PlayerId> holders;
  for (const auto& [player, grant] : record.leaders->grants) holders.insert(player);
  return holders != appointed_members(roster) ||
         (!holders.empty() && record.parents != roster.current_epochs());
}

RecordPtr issue_admission(const Roster& roster, const Identity& owner, const Work& work) {
  pb::Record record = record_after(roster, roster.current_epochs());
  pb::Admission& message = *record.mutable_admission();
  if (roster.was_removed(work.player)) {
    encode_work(work, *message.mutable_work());
  } else {
    const Key key = current_key(roster, Keyring::of_group(roster, owner));
    encode_grant(Boxer(seed_of_boxer(owner, key)), work.player, key, *message.mutable_grant());
  }
  return sign_record(record, owner, nullptr);
}

RecordPtr issue_rejection(const Roster& roster, const Identity& owner, const PlayerId& player) {
  pb::Record record = record_after(roster, roster.current_epochs());
  record.mutable_rejection()->set_player(player.copy());
  record.mutable_rejection()->set_entries(roster.entries(player));
  return sign_record(record, owner, nullptr);
}

// These three follow the founding, which is the one epoch that every holder of the group has.

RecordPtr issue_departure(const Roster& roster, const Identity& player) {
  pb::Record record = record_after(roster, {roster.founding().id});
  record.mutable_departure()->set_nonce(random<Number>().copy());
  return sign_record(record, player, nullptr);
}

RecordPtr issue_withdrawal(const Roster& roster, const Identity& player, std::span<const BlobId> blobs) {
  pb::Record record = record_after(roster, {roster.founding().id});
  for (const BlobId& blob : blobs) {
    record.mutable_withdrawal()->add_blobs(blob.copy());
    record.mutable_withdrawal()->add_claims_seen(roster.withdrawals().claims_to(blob));
  }
  return sign_record(record, player, nullptr);
}

RecordPtr issue_claim(const Roster& roster, const Identity& player, std::span<const BlobId> blobs) {
  pb::Record record = record_after(roster, {roster.founding().id});
  for (const BlobId& blob : blobs) record.mutable_claim()->add_blobs(blob.copy());
  record.mutable_claim()->set_nonce(random<Number>().copy());
  return sign_record(record, player, nullptr);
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
