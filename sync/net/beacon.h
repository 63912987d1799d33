// Nearby: a broadcast on each local subnet that says "a Mythtrail listens on this port", and nothing else.
#pragma once

#include <vector>

#include "sync/net/address.h"
#include "sync/protocol/terms.h"

namespace mythtrail::sync {

class Replica;

// Tells one endpoint from another, and changes with the endpoint's groups.
enum class BeaconId : std::uint64_t {};

struct Sighting {
  BeaconId id{};
  Address address;
};

class Beacon {
 public:
  virtual ~Beacon() = default;

  [[nodiscard]] virtual BeaconId id() const = 0;
  virtual void change_id() = 0;

  // Broadcasts if that is due, and returns the endpoints of other replicas that were heard.
  virtual std::vector<Sighting> poll(Instant now) = 0;
};

}  // namespace mythtrail::sync
