// What the parts of one exchange share.
#pragma once

#include "proto/sync/exchange.pb.h"
#include "sync/progress.h"
#include "sync/protocol/channel.h"
#include "sync/protocol/credit.h"
#include "sync/protocol/scope.h"

namespace mythtrail::sync {

// Whether `settled` counts it.
[[nodiscard]] bool is_counted(const pb::Frame& frame);

// The way out for frames, with the receiver's credit.
class Outbox {
 public:
  // `on_send` is called for every frame.
  Outbox(Channel& channel, std::function<void()> on_send) : channel_(channel), on_send_(std::move(on_send)) {}

  void send(const pb::Frame& frame);

  // Whether bulk may be sent now. Small frames always may.
  [[nodiscard]] bool has_credit() const;
  // The same for a push, which does not wait because bulk keeps the queue full.
  [[nodiscard]] bool has_credit_for_push() const;
  // Whether bulk was held back only for the transport, which now has room for it.
  [[nodiscard]] bool has_room_again() const;
  void take_credit(std::uint64_t limit) { limit_ = limit; }
  void begin_turn(std::size_t most_queued) { queue_.begin_turn(unsent_bytes(), most_queued); }
  void end_turn() { queue_.end_turn(unsent_bytes()); }

  [[nodiscard]] std::size_t unsent_bytes() const { return channel_.unsent_bytes(); }
  [[nodiscard]] std::uint64_t counted_frames() const { return counted_frames_; }

 private:
  Channel& channel_;
  std::function<void()> on_send_;
  std::uint64_t counted_frames_ = 0;
  std::uint64_t bytes_ = 0;
  std::uint64_t limit_ = limits::credit_bytes;
  SendQueueBudget queue_;
};

// Waiting work that was past the quota since either side last listed its groups. Only a new record makes
// room.
struct LackOfRoom {
  bool here = false;
  std::map<SpaceId, Error> owned_groups;  // Those of this player's in which there was none here.
  std::set<Bytes> left_out;               // The logs and blobs for which the peer had none.
  std::map<SpaceId, Error> own_work;      // The groups in which some of those are this player's.
};

struct Conversation {
  Store& store;
  const Gate& gate;
  Side side;
  Key salt;
  Counterpart peer;
  Outbox out;
  Progress& progress;

  Scope scope;
  std::set<SpaceId> disputed;  // Groups of which the two sides hold different records.
  // Grows when either side lists its groups anew, which voids what was concluded from the old scope.
  std::uint64_t listings = 0;
  // By either side. What concerns no one space is under the id of zeros.
  std::map<SpaceId, Error> refusals;
  // Those of them that may have kept this side's changes from the peer, as a full disk here does not.
  std::set<SpaceId> undelivered;
  LackOfRoom lack_of_room;

  [[nodiscard]] std::uint64_t fingerprint(ByteView bytes) const { return short_hash(salt, bytes); }

  [[nodiscard]] SpaceId known_or_zeros(const SpaceId& space) const;

  void count_listing();

  // Asks the gate, and tells the peer if it says no. `want` is the name of the Want that brought the
  // delivery.
  [[nodiscard]] bool admits(Delivery delivery, ByteView want = {});

  // Notes that `space` is not being synced, and tells the peer `told`.
  void refuse(const SpaceId& space, const Error& noted, const Error& told, ByteView want = {});
  void tell_refusal(const SpaceId& space, const Error& told, ByteView want = {});
  // Tells the peer that the log or blob `name` is past the quota for waiting work.
  void refuse_to_wait(const Space& group, ByteView name);
  void take_refusal_to_wait(const Bytes& name);
  void take_refusal(const pb::Problem& problem);

  // A peer's reason, made fit to show.
  [[nodiscard]] Error reported(const pb::Problem& problem) const;
};

// What a peer may know of an error here, whose own message can name groups and files.
Error in_outline(const Error& error);

void encode(const Error& error, pb::Problem& message);

}  // namespace mythtrail::sync
