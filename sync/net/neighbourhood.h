// Chooses a few neighbours among all who are heard nearby, so that a class of 30 needs 60 connections and not
// 435.
//
// For each group, a device keeps to the next member round the ring of beacon ids, which connects all members,
// and to one more by an order of its own, which makes the ways short. Beacons name no group, so it finds out
// who is a member by dialling, one at a time.
#pragma once

#include <map>
#include <set>

#include "sync/net/beacon.h"

namespace mythtrail::sync {

class Neighbourhood {
 public:
  void hear(const Sighting& sighting, Instant now);

  // A connection has settled, with these groups shared.
  void learn(const Address& address, const std::vector<SpaceId>& shared, Instant now);
  // It is passed over for a while.
  void note_failure(const Address& address, Instant now);
  // For when this device's groups have changed.
  void forget_what_was_learnt();

  // Whom to be connected to now. A device with no group tries everyone in turn, as it may be a recovered one.
  [[nodiscard]] std::set<Address> choose(BeaconId self, const std::vector<SpaceId>& groups, Instant now);

 private:
  struct Neighbour {
    BeaconId id{};
    Instant heard;
    std::optional<std::vector<SpaceId>> shared;
    Instant learnt;
    Instant shunned_until;
  };

  std::map<Address, Neighbour> neighbours_;
};

}  // namespace mythtrail::sync
