// Nearby: a broadcast on each local subnet that says "a Mythtrail listens on this port", and nothing else.
#pragma once

#include <vector>

#include "sync/net/address.h"
#include "sync/protocol/terms.h"

namespace mythtrail::sync {

// Tells one endpoint from another. It is random, and changes with the endpoint's groups.
enum class BeaconId : std::uint64_t {};

struct Sighting {
  BeaconId id{};
  Address address;
};

struct Interface {
  std::uint32_t host = 0;  // Both in network byte order.
  std::uint32_t broadcast = 0;
  bool is_loopback = false;
};

// Those that are up and have a subnet, now.
std::vector<Interface> local_interfaces();

class Beacon {
 public:
  // Announces `listening` on the interfaces that it covers. With port 0 it only asks who is there.
  static Result<Beacon> open(const Address& listening);
  Beacon(Beacon&& other) noexcept;
  Beacon& operator=(Beacon&&) = delete;
  ~Beacon();

  [[nodiscard]] BeaconId id() const { return id_; }
  void change_id();

  // Broadcasts if that is due, and returns the others that were heard.
  std::vector<Sighting> poll(Instant now);

 private:
  Beacon(int socket, const Address& listening);
  void broadcast() const;

  int socket_;
  Address listening_;
  BeaconId id_{};
  BeaconId former_id_{};  // Its last broadcast may still come back.
  Instant last_broadcast_;
  bool was_asked_ = false;
};

}  // namespace mythtrail::sync
