// The door to the sync engine: one player's copy of their spaces, in one SQLite file.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>

#include "sync/group.h"
#include "sync/view.h"

namespace mythtrail::sync {

class Store;

// What Replica::write hands out. Its changes and its SQL take effect together or not at all.
class Transaction {
 public:
  // Appends a change to this device's log in `space`, and folds it at once. Refused for a payload over
  // 64 KiB, a closed group, or a group from which the player was removed.
  Result<Order> append(const SpaceId& space, Kind kind, ByteView payload);

  // The same, but only this player, the group's leaders and `reader` can open the payload, and only their
  // views get it. Every member still carries it. Whoever becomes a leader later can open it too.
  Result<Order> append_confidential(const SpaceId& space, Kind kind, ByteView payload,
                                    const std::optional<PlayerId>& reader = {});

  // Stores up to 256 MiB for the members of `space`. Put the id in a change to tell them of it. Content that
  // this player or a leader has already stored there is not stored again, and keeps its id.
  Result<BlobId> add_blob(const SpaceId& space, ByteView content);

  // Has every device and relay drop these blobs of a group. It affects the player's own blobs, and
  // from a leader anybody's. The same content gets a new id if it is added again.
  Result<> withdraw_blobs(const SpaceId& group, std::span<const BlobId> blobs);

  // Says that this transaction's changes need these blobs, so that no withdrawal holds whose signer has not
  // heard of that. One made afterwards does.
  Result<> claim_blobs(const SpaceId& group, std::span<const BlobId> blobs);

  // For reading views, and for the application's own local tables, which are never synced.
  Database& db();

 private:
  friend class Replica;
  explicit Transaction(Store& store) : store_(store) {}
  Store& store_;
};

// A device belongs to a player. A relay has a key of its own, joins nothing and reads nothing.
enum class Role : std::uint8_t { device = 0, relay = 1 };

struct BlobProgress {
  std::uint64_t bytes_here = 0;
  std::uint64_t bytes = 0;  // 0 while even the size is unknown.
  bool complete = false;
};

// A relay that the player added. It is offered all of their spaces.
struct KnownRelay {
  std::string address;
  PlayerId key;
  std::string token;  // Shown to it, if it asks for one.
};

// Whatever a call has written when it returns survives a crash, a power cut and a full disk, and a call that
// fails has written nothing. One Replica serves one thread; any number of them, in any processes, may have
// the same file open. Calls made inside read() or write() join that transaction.
class Replica {
 public:
  // Makes a new replica for the player of `code`. Refused if `file` already holds anything.
  static Result<Replica> create(const std::filesystem::path& file, const RecoveryCode& code,
                                std::vector<View> views, Role role = Role::device);

  // Reads no history, unless a view is new or has another version. A missing (not_found), damaged or newer
  // file is refused untouched.
  static Result<Replica> open(const std::filesystem::path& file, std::vector<View> views);

  Replica(Replica&&) noexcept;
  Replica& operator=(Replica&&) noexcept;
  ~Replica();

  [[nodiscard]] const PlayerId& player() const;
  [[nodiscard]] const SpaceId& home() const;
  [[nodiscard]] const RecoveryCode& recovery_code() const;

  // A hash of `data` that is the same on all of this player's devices, and that nobody else can compute.
  [[nodiscard]] Hash private_hash(ByteView data) const;

  // Runs `body(Database&)`, which returns a Result, on one consistent state.
  template <typename Body>
  auto read(Body body) -> std::invoke_result_t<Body, Database&>;

  // Runs `body(Transaction&)`, which returns a Result, and keeps what it did only if that is no error.
  template <typename Body>
  auto write(Body body) -> std::invoke_result_t<Body, Transaction&>;

  // A transaction of one change.
  Result<Order> append(const SpaceId& space, Kind kind, ByteView payload);

  // The payload of a change that a view has been given. not_found once its space is deleted.
  Result<Bytes> read_payload(const ChangeAddress& address);

  // Grows with every write by anyone to this file. Cheap enough to ask on every frame.
  Result<std::uint64_t> revision();

  // Whether somebody else goes on writing to this file for all of `patience`, so that a write here would
  // wait. Not inside read() or write().
  bool is_locked_elsewhere(std::chrono::milliseconds patience);

  Result<Group> create_group(const Charter& charter);
  Result<Group> group(const SpaceId& id);
  // In the order in which they came to this device.
  Result<std::vector<Group>> groups();

  // For the owner. The member's changes count as far as this device holds them, and the rest wait. The group
  // gets a new key and the new code that is returned.
  Result<InviteCode> remove_member(const SpaceId& group, const PlayerId& member);

  // For the owner. Either replaces the leaders' key. What a dismissed leader wrote stays a leader's as far as
  // this device holds it, and they can open nothing that is written by a device which knows of the dismissal.
  Result<> appoint_leader(const SpaceId& group, const PlayerId& member);
  Result<> dismiss_leader(const SpaceId& group, const PlayerId& member);

  // These two are for the owner, about someone in Group::waiting, and work in a closed group too.
  // A player who needs the new code becomes a member. A removed one's work counts, and they stay out.
  Result<> admit(const SpaceId& group, const PlayerId& player);
  // Their work is no longer listed or carried. It counts after all if they join with the current code,
  // or are admitted from Group::rejected.
  Result<> reject(const SpaceId& group, const PlayerId& player);

  // Shows `visit` the waiting changes of these kinds that this player can open, in no particular order.
  Result<> read_waiting(const SpaceId& group, const PlayerId& player, std::vector<Kind> kinds,
                        const std::function<void(const Change&)>& visit);

  // For the owner. Devices that learn of it let nobody join, and write nothing more there but
  // View::kinds_after_closing.
  Result<> close_group(const SpaceId& group);

  // Erases the group from this device alone, with the homes carried only for its sake, and frees the disk. It
  // comes back only by joining again, and the members whom this device meets are told. Check Group::unsent
  // and Group::at_risk first.
  Result<> delete_group(const SpaceId& group);

  Result<BlobProgress> blob_progress(const SpaceId& space, const BlobId& blob);
  // not_found until it is complete. One that proves damaged becomes incomplete, and is fetched again.
  Result<Bytes> read_blob(const SpaceId& space, const BlobId& blob);
  // Looks for such damage, at the cost of reading the blob. False if there was some.
  Result<bool> check_blob(const BlobId& blob);

  // Whether another device has written this one's log: they were imaged from one disk, or this one was
  // restored from a backup. Nothing is lost by that, but two people may be playing as one.
  Result<bool> is_copy();
  Result<> forget_being_a_copy();

  Result<std::vector<KnownRelay>> relays();
  // Refused if that address already has another key.
  Result<> add_relay(const KnownRelay& relay);
  Result<> forget_relay(std::string_view address);

  // Checks the file, every hash and every signature, then rebuilds every view and compares. Returns how many
  // changes it checked, or the first fault as `damaged`. It changes nothing, but that a damaged blob will be
  // fetched again.
  Result<std::uint64_t> verify();

  // The inside, for the protocol.
  Store& store() { return *store_; }

 private:
  explicit Replica(std::unique_ptr<Store> store);
  Result<> run_reading(const std::function<Result<>(Database&)>& body);
  Result<> run_writing(const std::function<Result<>(Transaction&)>& body);

  // Runs `body` through `run`, and carries its value out.
  template <typename Handle, typename Body>
  auto through(Result<> (Replica::*run)(const std::function<Result<>(Handle&)>&), Body& body)
      -> std::invoke_result_t<Body, Handle&> {
    std::optional<std::invoke_result_t<Body, Handle&>> outcome;
    MT_TRY((this->*run)([&](Handle& handle) -> Result<> {
      if (!outcome.emplace(body(handle))) return fail(outcome->error());
      return {};
    }));
    return std::move(*outcome);
  }

  std::unique_ptr<Store> store_;
};

template <typename Body>
auto Replica::read(Body body) -> std::invoke_result_t<Body, Database&> {
  return through(&Replica::run_reading, body);
}

template <typename Body>
auto Replica::write(Body body) -> std::invoke_result_t<Body, Transaction&> {
  return through(&Replica::run_writing, body);
}

}  // namespace mythtrail::sync
