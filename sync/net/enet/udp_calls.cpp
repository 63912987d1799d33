// The calls of endpoint.h that name no Network, and so mean the machine's own.
#include "sync/net/endpoint.h"
#include "sync/net/enet/udp_network.h"
#include "sync/net/one_off_sync.h"

namespace mythtrail::sync {
namespace {

// It has no state, so all threads can share it.
Network& own_network() {
  static UdpNetwork network;
  return network;
}

Result<Progress> see_through(OneOffSync& sync, const SyncOptions& options) {
  constexpr std::chrono::milliseconds report_interval{100};
  for (Instant reported = std::chrono::steady_clock::now();; sync.wait(report_interval)) {
    const Instant now = std::chrono::steady_clock::now();
    if (std::optional<Result<Progress>> outcome = sync.work(now)) {
      if (options.traffic != nullptr) *options.traffic = sync.traffic();
      return std::move(*outcome);
    }
    if (!options.on_progress || now - reported < report_interval) continue;
    reported = now;
    if (!options.on_progress(sync.progress())) sync.give_up();
  }
}

}  // namespace

Result<Endpoint> Endpoint::open(Replica& replica, const EndpointOptions& options) {
  return open(replica, own_network(), options);
}

Result<Progress> sync_once(Replica& replica, std::string_view peer, const SyncOptions& options) {
  MT_ASSIGN(const auto sync, OneOffSync::start(replica, own_network(), peer, options));
  return see_through(*sync, options);
}

Result<Progress> sync_nearby(Replica& replica, const SyncOptions& options) {
  MT_ASSIGN(const auto sync, OneOffSync::start(replica, own_network(), std::nullopt, options));
  return see_through(*sync, options);
}

std::vector<Address> reachable_addresses(const Address& listening) {
  return own_network().reachable_addresses(listening);
}

}  // namespace mythtrail::sync
