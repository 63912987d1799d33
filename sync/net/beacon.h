// Nearby: a broadcast on each local subnet that says "a Mythtrail listens on this port", and nothing else.
#pragma once

#include <optional>
#include <vector>

#include "sync/crypto/primitives.h"
#include "sync/net/address.h"
#include "sync/protocol/terms.h"
#include "sync/replica.h"

namespace mythtrail::sync {

// Tells one endpoint from another, and changes with the endpoint's groups. Half is random, and half a keyed
// hash of that, by which only a replica itself knows its endpoints.
enum class BeaconId : std::uint64_t {};

// What one broadcast says.
struct Announcement {
  BeaconId id{};
  std::uint16_t port = 0;  // 0 only asks who is there.

  // Empty for any other program's datagram.
  static std::optional<Announcement> read(ByteView datagram);
  [[nodiscard]] Bytes datagram() const;
  bool operator==(const Announcement&) const = default;
};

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
  static Result<Beacon> open(Replica& replica, const Address& listening);
  Beacon(Beacon&& other) noexcept;
  Beacon& operator=(Beacon&&) = delete;
  ~Beacon();

  [[nodiscard]] BeaconId id() const { return id_; }
  void change_id();

  // Broadcasts if that is due, and returns the endpoints of other replicas that were heard.
  std::vector<Sighting> poll(Instant now);

 private:
  Beacon(int socket, const Address& listening, const Key& secret);
  [[nodiscard]] BeaconId id_from(std::uint64_t random_half) const;
  [[nodiscard]] bool is_own(BeaconId id, std::uint32_t host) const;
  void broadcast() const;

  int socket_;
  Address listening_;
  Key secret_;
  BeaconId id_{};
  Instant last_broadcast_;
  bool was_asked_ = false;
};

}  // namespace mythtrail::sync
