#pragma once

#include <memory>

#include "sync/net/transport.h"

namespace mythtrail::sync {

// One ENet host on one UDP socket, with the limits that an open port needs. Its destructor waits for the
// goodbyes that are under way.
Result<std::unique_ptr<Transport>> open_enet_transport(const TransportOptions& options);

}  // namespace mythtrail::sync
