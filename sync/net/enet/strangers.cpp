#include "sync/net/enet/strangers.h"

#include <algorithm>
#include <cstring>

#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

bool is_call(const ENetHost* host) {
  enet_uint16 header = 0;
  if (host->receivedDataLength < sizeof header) return false;
  std::memcpy(&header, host->receivedData, sizeof header);
  return (ENET_NET_TO_HOST_16(header) & ENET_PROTOCOL_MAXIMUM_PEER_ID) == ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

}  // namespace

std::size_t strangers_at(const ENetHost* host, enet_uint32 address, ENetPeerState at_least) {
  return std::ranges::count_if(peers_of(host), [&](const ENetPeer& peer) {
    return peer.state >= at_least && peer.data == nullptr && peer.address.host == address;
  });
}

int ENET_CALLBACK drop_calls_from_crowd(ENetHost* host, ENetEvent* /*event*/) {
  return is_call(host) && strangers_at(host, host->receivedAddress.host, ENET_PEER_STATE_CONNECTING) >=
                              2 * limits::handshakes_per_address;
}

int ENET_CALLBACK drop_all_calls(ENetHost* host, ENetEvent* /*event*/) {
  return is_call(host);
}

}  // namespace mythtrail::sync
