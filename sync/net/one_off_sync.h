#pragma once

#include <deque>

#include "sync/net/multiplexer.h"
#include "sync/net/network.h"
#include "sync/transfer_meter.h"

namespace mythtrail::sync {

// What sync_once and sync_nearby do, a step at a time. It has a transport of its own, and visits its peers
// one after another. Others who fetch large files from the same device on the local network meanwhile pass
// them on to each other: see sync/protocol/swarm.h.
class OneOffSync {
 public:
  // With `peer`, or else with everyone nearby. Of `options` it takes what to ask the peer for.
  static Result<std::unique_ptr<OneOffSync>> start(Replica& replica, Network& network,
                                                   std::optional<std::string_view> peer,
                                                   const SyncOptions& options);

  // Empty until it is over, goodbyes included. It stays up to three seconds for those who fetch from it.
  std::optional<Result<Progress>> work(Instant now);
  [[nodiscard]] bool has_work(Instant now);
  // Blocks until work() is worth calling, or for `patience`.
  void wait(std::chrono::milliseconds patience);

  // Has the peer take what was written to the replica since the visit began.
  void offer_again();
  // What was stored stays, and work() soon gives an error that says so.
  void give_up();

  // Summed over all peers so far.
  [[nodiscard]] Progress progress();
  [[nodiscard]] Traffic traffic() const { return transport_.traffic(); }

 private:
  // Listening for beacons, until nobody new has answered for a moment.
  struct Search {
    std::unique_ptr<Beacon> beacon;
    std::map<BeaconId, Address> found;
    std::optional<Instant> began;
    Instant last_find;
  };
  struct Visit {
    ConnectionId id;
    Address address;
  };

  OneOffSync(Replica& replica, std::unique_ptr<Transport> transport)
      : transport_(*transport), multiplexer_(replica, std::move(transport)) {}
  void take_turn(Instant now);
  void search(Instant now);
  void take_lookup();
  void visit_next(Instant now);
  void note_visit(const Result<Progress>& visit);
  void dial_helper(const Referral& referral, Instant now);
  // Once the visits are over. Whether the last of the other connections has ended.
  bool take_leave(Instant now);

  Transport& transport_;
  Multiplexer multiplexer_;
  Call call_;
  Lookup lookup_;
  std::optional<Search> search_;
  std::deque<Address> to_visit_;
  std::optional<Visit> visiting_;
  Follower* follower_ = nullptr;  // Of the latest visit, if that can have one.
  std::optional<Instant> leave_at_;
  Progress total_;
  TransferMeter meter_;
  Instant metered_;
  std::optional<Error> failure_;  // The most telling so far.
  std::optional<Result<Progress>> outcome_;
};

}  // namespace mythtrail::sync
