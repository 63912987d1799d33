#pragma once

#include <deque>

#include "sync/net/multiplexer.h"
#include "sync/net/network.h"

namespace mythtrail::sync {

// What sync_once and sync_nearby do, a step at a time. It has a transport of its own, and visits its peers
// one after another.
class OneOffSync {
 public:
  // With `peer`, or else with everyone nearby. Of `options` it takes what to ask the peer for.
  static Result<std::unique_ptr<OneOffSync>> start(Replica& replica, Network& network,
                                                   std::optional<std::string_view> peer,
                                                   const SyncOptions& options);

  // Empty until it is over, goodbyes included.
  std::optional<Result<Progress>> work(Instant now);
  [[nodiscard]] bool has_work(Instant now) { return multiplexer_.node().has_work(now); }
  // Blocks until work() is worth calling, or for `patience`.
  void wait(std::chrono::milliseconds patience);

  // What was stored stays, and work() soon gives an error that says so.
  void give_up();

  // Summed over all peers so far.
  [[nodiscard]] Progress progress();
  [[nodiscard]] Traffic traffic() const { return multiplexer_.transport().traffic(); }

 private:
  // Listening for beacons, until nobody new has answered for a moment.
  struct Search {
    std::unique_ptr<Beacon> beacon;
    std::map<BeaconId, Address> found;
    std::optional<Instant> began;
    Instant last_find;
  };

  OneOffSync(Replica& replica, std::unique_ptr<Transport> transport)
      : multiplexer_(replica, std::move(transport)) {}
  void search(Instant now);
  void take_lookup();
  void visit_next(Instant now);
  void note_visit(const Result<Progress>& visit);

  Multiplexer multiplexer_;
  Call call_;
  Lookup lookup_;
  std::optional<Search> search_;
  std::deque<Address> to_visit_;
  std::optional<ConnectionId> visiting_;
  Progress total_;
  std::optional<Error> failure_;  // The most telling so far.
  std::optional<Result<Progress>> outcome_;
};

}  // namespace mythtrail::sync
