#include "sync/replica.h"

#include "sync/store/blobs.h"
#include "sync/store/groups.h"
#include "sync/store/relays.h"
#include "sync/store/store.h"
#include "sync/store/verify.h"

namespace mythtrail::sync {

Result<Order> Transaction::append(const SpaceId& space, Kind kind, ByteView payload) {
  return store_.writer().append(space, kind, payload);
}

Result<BlobId> Transaction::add_blob(const SpaceId& space, ByteView content) {
  return write_blob(store_, space, content);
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
  return store_->read([&] { return body(store_->db()); });
}

Result<> Replica::run_writing(const std::function<Result<>(Transaction&)>& body) {
  Transaction transaction(*store_);
  return store_->write([&] { return body(transaction); });
}

Result<Order> Replica::append(const SpaceId& space, Kind kind, ByteView payload) {
  return write([&](Transaction& transaction) { return transaction.append(space, kind, payload); });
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

Result<> Replica::close_group(const SpaceId& group) {
  return store_->write([&] { return close_group_for_good(*store_, group); });
}

Result<> Replica::delete_group(const SpaceId& group) {
  MT_TRY(store_->write([&] { return erase_group(*store_, group); }));
  // The group is gone whether or not the file can shrink just now, and its pages are used again either way.
  if (!store_->db().in_transaction()) store_->shrink();
  return {};
}

Result<BlobProgress> Replica::blob_progress(const SpaceId& space, const BlobId& blob) {
  return read([&](Database&) -> Result<BlobProgress> {
    const auto found = find_blob(*store_, blob);
    if (!found || found->space->id != space) return BlobProgress();
    return BlobProgress{found->bytes_here(), found->size, found->offered()};
  });
}

Result<Bytes> Replica::read_blob(const SpaceId& space, const BlobId& blob) {
  return read([&](Database&) -> Result<Bytes> {
    const auto found = find_blob(*store_, blob);
    if (!found || found->space->id != space || !found->offered()) {
      return fail(ErrorCode::not_found,
                  "That file has not come to this device yet. Sync with someone who has it.");
    }
    return open_blob(*store_, *found);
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
  return read([&](Database&) -> Result<std::uint64_t> { return verify_store(*store_); });
}

}  // namespace mythtrail::sync
