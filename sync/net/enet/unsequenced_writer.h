#pragma once

#include <enet/enet.h>

#include "base/bytes.h"

namespace mythtrail::sync {

// Sends ENet's unsequenced packets as enet_peer_send() and a flush would. Those take a system call and a walk
// over all of the host's peers for each datagram, which was an eighth of the cost of catching up.
class UnsequencedWriter {
 public:
  explicit UnsequencedWriter(ENetPeer& peer) : peer_(peer) {}

  // The longest, which fills a datagram.
  static std::size_t packet_bytes(const ENetPeer& peer);

  // Small ones share a datagram.
  void write(ByteView packet);
  void flush();

 private:
  ENetPeer& peer_;
  Bytes datagrams_;  // All but the last are full.
};

}  // namespace mythtrail::sync
