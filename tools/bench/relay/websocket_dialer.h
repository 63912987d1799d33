// The dialling side of a relay's WebSocket, as a browser has it, but without TLS. It takes one descriptor and
// no thread, so that thousands fit on one core.
#pragma once

#include "sync/net/network.h"

namespace mythtrail::bench {

// It dials once. dial() blocks until TCP has connected.
Result<std::unique_ptr<sync::Transport>> open_websocket_dialer();

// Its peers are the HOST:PORT of relays' web sides, in numbers.
class WebSocketNetwork final : public sync::Network {
 public:
  Result<std::unique_ptr<sync::Transport>> open_transport(const sync::TransportOptions& options) override;
  Result<std::unique_ptr<sync::Beacon>> open_beacon(sync::Replica& replica,
                                                    const sync::Address& listening) override;
  sync::Lookup look_up(const sync::HostAndPort& where) override;
  std::vector<sync::Address> reachable_addresses(const sync::Address& /*listening*/) override { return {}; }
};

}  // namespace mythtrail::bench
