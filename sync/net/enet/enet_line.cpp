#include "sync/net/enet/enet_line.h"

#include <utility>

#include "base/result.h"
#include "sync/crypto/primitives.h"
#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

// ENet would cut a longer packet into reliable fragments.
std::size_t longest_unsequenced(const ENetPeer& peer) {
  return peer.mtu - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment);
}

}  // namespace

EnetLine::EnetLine(ENetPeer& peer)
    : peer_(peer),
      stream_(longest_unsequenced(peer), std::chrono::milliseconds(std::max(peer.roundTripTime, 1U)),
              from_big_endian(random<Number>())) {}

void EnetLine::send(ByteView packet, stream::Instant now) {
  if (!std::exchange(has_sent_first_, true)) return hand_over(packet, ENET_PACKET_FLAG_RELIABLE);
  stream_.queue(packet);
  work(stream::Urge::bulk, now);
}

void EnetLine::work(stream::Urge urge, stream::Instant now) {
  for (Bytes datagram; stream_.next(urge, now, datagram);) hand_over(datagram, ENET_PACKET_FLAG_UNSEQUENCED);
}

void EnetLine::hand_over(ByteView bytes, ENetPacketFlag kind) {
  ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), kind);
  MT_CHECK(packet != nullptr);
  has_moved_bulk_ = has_moved_bulk_ || bytes.size() == longest_unsequenced(peer_);
  if (enet_peer_send(&peer_, 0, packet) != 0) enet_packet_destroy(packet);
}

bool EnetLine::take(const ENetPacket& packet, stream::Instant now, std::vector<Bytes>& packets) {
  const ByteView bytes(reinterpret_cast<const char*>(packet.data), packet.dataLength);
  if ((packet.flags & ENET_PACKET_FLAG_UNSEQUENCED) == 0) {
    if (std::exchange(has_taken_first_, true)) return false;
    packets.emplace_back(bytes);
    return true;
  }
  has_moved_bulk_ = has_moved_bulk_ || bytes.size() == longest_unsequenced(peer_);
  // What has overtaken the first packet counts as lost.
  const std::size_t most_held = is_trusted_ ? limits::most_credit_bytes : 2 * limits::packet_bytes;
  return !has_taken_first_ || stream_.take(bytes, most_held, now, packets);
}

}  // namespace mythtrail::sync
