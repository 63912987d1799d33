#pragma once

#include <memory>
#include <optional>

#include "sync/net/beacon.h"

namespace mythtrail::sync {

// What one broadcast says.
struct Announcement {
  BeaconId id{};
  std::uint16_t port = 0;  // 0 only asks who is there.

  // Empty for any other program's datagram.
  static std::optional<Announcement> read(ByteView datagram);
  [[nodiscard]] Bytes datagram() const;
  bool operator==(const Announcement&) const = default;
};

struct Interface {
  std::uint32_t host = 0;  // Both in network byte order.
  std::uint32_t broadcast = 0;
  bool is_loopback = false;
};

// Those that are up and have a subnet, now.
std::vector<Interface> local_interfaces();

// As Network::open_beacon.
Result<std::unique_ptr<Beacon>> open_udp_beacon(Replica& replica, const Address& listening);

}  // namespace mythtrail::sync
