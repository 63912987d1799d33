#pragma once

#include <cstdint>
#include <map>
#include <memory>

namespace mythtrail::sync {

class Connection;

// Counts up, so a later connection has a higher one.
enum class ConnectionId : std::uint64_t {};

using Connections = std::map<ConnectionId, std::unique_ptr<Connection>>;

}  // namespace mythtrail::sync
