#pragma once

#include <enet/enet.h>

#include "base/bytes.h"

namespace mythtrail::sync {

inline constexpr std::size_t longest_burst_bytes = 60'000;

// Has the system cut `bytes` into datagrams of `each`, and a last one of the rest. That is one call and one
// way through its network stack for all. False if the system or the route cannot do that, and nothing was
// sent.
[[nodiscard]] bool send_burst(ENetSocket socket, const ENetAddress& to, ByteView bytes, std::size_t each);

}  // namespace mythtrail::sync
