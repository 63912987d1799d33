// Keeps callers who have not proved who they are from taking all of an ENet host's lines.
#pragma once

#include <enet/enet.h>

#include <span>

namespace mythtrail::sync {

inline std::span<ENetPeer> peers_of(const ENetHost* host) {
  return {host->peers, host->peerCount};
}

inline void count_as_stranger(ENetPeer& peer, bool is_stranger) {
  peer.data = is_stranger ? nullptr : &peer;
}

// Those at `address` whose call has come as far as `at_least`.
std::size_t strangers_at(const ENetHost* host, enet_uint32 address, ENetPeerState at_least);

// For ENetHost::intercept. ENet gives a line to anyone who asks, and reports it only when they answer.
int ENET_CALLBACK drop_calls_from_crowd(ENetHost* host, ENetEvent* event);
int ENET_CALLBACK drop_all_calls(ENetHost* host, ENetEvent* event);

}  // namespace mythtrail::sync
