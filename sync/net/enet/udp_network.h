#pragma once

#include "sync/net/network.h"

namespace mythtrail::sync {

// The machine's own network: ENet for links, broadcasts for Nearby, and a short-lived thread for each name
// that is looked up.
class UdpNetwork final : public Network {
 public:
  // `on_open` hears of each transport's socket, for a caller who waits on several things at once.
  explicit UdpNetwork(std::function<void(int socket)> on_open = {}) : on_open_(std::move(on_open)) {}

  Result<std::unique_ptr<Transport>> open_transport(const TransportOptions& options) override;
  Result<std::unique_ptr<Beacon>> open_beacon(Replica& replica, const Address& listening) override;
  Lookup look_up(const HostAndPort& where) override;
  std::vector<Address> reachable_addresses(const Address& listening) override;

 private:
  std::function<void(int socket)> on_open_;
};

}  // namespace mythtrail::sync
