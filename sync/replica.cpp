#include "sync/replica.h"

#include "sync/store/blob_content.h"
#include "sync/store/blob_repair.h"
#include "sync/store/decisions.h"
#include "sync/store/folding.h"
#include "sync/store/groups.h"
#include "sync/store/relays.h"
#include "sync/store/store.h"
#include "sync/store/unsealing.h"
#include "sync/store/verify.h"

namespace mythtrail::sync {

Result<Order> Transaction::append(const SpaceId& space, Kind kind, ByteView payload) {
  return store_.writer().append(space, kind, payload);
}

Result<BlobId> Transaction::add_blob(const SpaceId& space, ByteView content) {
  return write_blob(store_, space, content);
}

Result<Order> Transaction::append_confidential(const SpaceId& space, Kind kind, ByteView payload,
                                               const std::optional<PlayerId>& reader) {
  return store_.writer().append_confidential(space, kind, payload, reader);
}

Result<> Transaction::withdraw_blobs(const SpaceId& group, std::span<const BlobId> blobs) {
  return store_.write([&] { return withdraw_from_group(store_, group, blobs); });
}

Result<> Transaction::claim_blobs(const SpaceId& group, std::span<const BlobId> blobs) {
  return store_.write([&] { return claim_in_group(store_, group, blobs); });
}

Database& Transaction::db() {
  return store_.db();
}

Replica::Replica(std::unique_ptr<Store> store) : store_(std::move(store)) {}
Replica::Replica(Replica&&) noexcept = default;
Replica& Replica::operator=(Replica&&) noexcept = default;
Replica::~Replica() = default;

Result<Replica> Replica::create(const std::filesystem::path& file, const RecoveryCode& code,
                                std::vector<View> views, Role role) {
  MT_ASSIGN(auto store, Store::create(file, code, std::move(views), role));
  return Replica(std::move(store));
}

Result<Replica> Replica::open(const std::filesystem::path& file, std::vector<View> views) {
  MT_ASSIGN(auto store, Store::open(file, std::move(views)));
  return Replica(std::move(store));
}

const PlayerId& Replica::player() const {
  return store_->player();
}

const SpaceId& Replica::home() const {
  return store_->identity().home();
}

const RecoveryCode& Replica::recovery_code() const {
  return store_->identity().code();
}

Hash Replica::private_hash(ByteView data) const {
  return recast<Hash>(store_->identity().secret("private hash", {data}));
}

Result<> Replica::run_reading(const std::function<Result<>(Database&)>& body) {
  Result<> outcome = store_->read([&] { return body(store_->db()); });
  repair_blobs_when_free(*store_);
  return outcome;
}

Result<> Replica::run_writing(const std::function<Result<>(Transaction&)>& body) {
  Transaction transaction(*store_);
  Result<> outcome = store_->write([&] { return body(transaction); });
  repair_blobs_when_free(*store_);
  return outcome;
}

Result<Order> Replica::append(const SpaceId& space, Kind kind, ByteView payload) {
  return write([&](Transaction& transaction) { return transaction.append(space, kind, payload); });
}

bool Replica::is_locked_elsewhere(std::chrono::milliseconds patience) {
  return store_->is_locked_elsewhere(patience);
}

Result<Bytes> Replica::read_payload(const ChangeAddress& address) {
  return read([&](Database&) { return stored_payload(*store_, address); });
}

Result<std::uint64_t> Replica::revision() {
  return read([&](Database&) -> Result<std::uint64_t> { return store_->revision(); });
}

Result<Group> Replica::create_group(const Charter& charter) {
  return write([&](Transaction&) -> Result<Group> {
    MT_ASSIGN(const SpacePtr space, found_group(*store_, charter));
    return summary_of(*store_, *space);
  });
}

Result<Group> Replica::group(const SpaceId& id) {
  return read([&](Database&) -> Result<Group> {
    MT_ASSIGN(const SpacePtr space, store_->group(id));
    return summary_of(*store_, *space);
  });
}

Result<std::vector<Group>> Replica::groups() {
  return read([&](Database&) -> Result<std::vector<Group>> {
    std::vector<Group> all;
    for (const SpaceId& id : store_->group_ids()) all.push_back(summary_of(*store_, *store_->space(id)));
    return all;
  });
}

Result<InviteCode> Replica::remove_member(const SpaceId& group, const PlayerId& member) {
  return write([&](Transaction&) -> Result<InviteCode> {
    MT_ASSIGN(const SpacePtr space, remove_from_group(*store_, group, member));
    return *summary_of(*store_, *space).invite;
  });
}

Result<> Replica::appoint_leader(const SpaceId& group, const PlayerId& member) {
  return store_->write([&] { return appoint_in_group(*store_, group, member); });
}

Result<> Replica::dismiss_leader(const SpaceId& group, const PlayerId& member) {
  return store_->write([&] { return dismiss_in_group(*store_, group, member); });
}

Result<> Replica::admit(const SpaceId& group, const PlayerId& player) {
  return store_->write([&] { return admit_to_group(*store_, group, player); });
}

Result<> Replica::reject(const SpaceId& group, const PlayerId& player) {
  return store_->write([&] { return reject_from_group(*store_, group, player); });
}

Result<> Replica::read_waiting(const SpaceId& group, const PlayerId& player, std::vector<Kind> kinds,
                               const std::function<void(const Change&)>& visit) {
  return read([&](Database&) -> Result<> {
    MT_ASSIGN(const SpacePtr space, store_->group(group));
    const View view{.kinds = std::move(kinds),
                    .fold = [&](Database&, const Change& change) { visit(change); }};
    for (const Log& log : logs_of(*store_, space)) {
      if (log.id.author == player) fold_waiting_work(*store_, log, view);
    }
    return {};
  });
}

Result<> Replica::close_group(const SpaceId& group) {
  return store_->write([&] { return close_group_for_good(*store_, group); });
}

Result<> Replica::delete_group(const SpaceId& group) {
  MT_TRY(store_->write([&] { return erase_group(*store_, group); }));
  // The group is gone whether or not the file can shrink just now, and its pages are used again either way.
  if (!store_->db().in_transaction()) store_->wipe();
  return {};
}

Result<BlobProgress> Replica::blob_progress(const SpaceId& space, const BlobId& blob) {
  return read([&](Database&) -> Result<BlobProgress> {
    const auto found = find_blob(*store_, blob);
    if (!found || found->space->id != space) return BlobProgress();
    return BlobProgress{found->bytes_here(), found->size, found->readable_by(player())};
  });
}

Result<Bytes> Replica::read_blob(const SpaceId& space, const BlobId& blob) {
  return read([&](Database&) -> Result<Bytes> {
    const auto found = find_blob(*store_, blob);
    if (!found || found->space->id != space || !found->readable_by(player())) {
      return fail(ErrorCode::not_found,
                  "That file has not come to this device yet. Sync with someone who has it.");
    }
    return open_blob(*store_, *found);
  });
}

Result<bool> Replica::check_blob(const BlobId& blob) {
  return read([&](Database&) -> Result<bool> {
    const auto found = find_blob(*store_, blob);
    return !found || sync::check_blob(*store_, *found);
  });
}

Result<bool> Replica::is_copy() {
  return read([](Database& db) -> Result<bool> {
    return db.value<bool>("SELECT is_copy FROM sync_replica") == true;
  });
}

Result<> Replica::forget_being_a_copy() {
  return write([](Transaction& transaction) -> Result<> {
    transaction.db().run("UPDATE sync_replica SET is_copy = 0 WHERE is_copy");
    return {};
  });
}

Result<std::vector<KnownRelay>> Replica::relays() {
  return read([&](Database&) -> Result<std::vector<KnownRelay>> { return known_relays(*store_); });
}

Result<> Replica::add_relay(const KnownRelay& relay) {
  return store_->write([&] { return remember_relay(*store_, relay); });
}

Result<> Replica::forget_relay(std::string_view address) {
  return write([&](Transaction& transaction) -> Result<> {
    transaction.db().run("DELETE FROM sync_relays WHERE address = ?", address);
    if (transaction.db().rows_changed() > 0) return {};
    return fail(ErrorCode::not_found, "No relay was added as {}.", address);
  });
}

Result<std::uint64_t> Replica::verify() {
  return read([&](Database&) { return verify_store(*store_); });
}

}  // namespace mythtrail::sync
