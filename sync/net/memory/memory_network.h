// Links between replicas of one process, on one thread and with no socket. Nothing is lost or late, so that a
// test of what lies above sync runs at once. The simulator is for faults.
#pragma once

#include <map>

#include "sync/net/network.h"

namespace mythtrail::sync {

class MemoryTransport;
class MemoryBeacon;

// What the machines share, as if they were on one Wi-Fi. It outlives them and all that they open.
class MemorySubnet {
 private:
  friend class MemoryNetwork;
  friend class MemoryTransport;
  friend class MemoryBeacon;

  std::map<Address, MemoryTransport*> transports_;
  std::map<BeaconId, Address> announced_;
  std::uint8_t machines_ = 0;
  std::uint64_t beacon_ids_ = 0;
};

// One machine. The first is 10.0.0.1, the second 10.0.0.2, and so on. None has a name.
class MemoryNetwork final : public Network {
 public:
  explicit MemoryNetwork(MemorySubnet& subnet);

  Result<std::unique_ptr<Transport>> open_transport(const TransportOptions& options) override;
  Result<std::unique_ptr<Beacon>> open_beacon(Replica& replica, const Address& listening) override;
  Lookup look_up(const HostAndPort& where) override;
  std::vector<Address> reachable_addresses(const Address& listening) override { return {listening}; }

  // How many are open on this machine.
  [[nodiscard]] std::size_t transport_count() const;

 private:
  MemorySubnet& subnet_;
  std::uint32_t host_;
};

}  // namespace mythtrail::sync
