#include "sync/net/enet/enet_line.h"

#include <utility>

#include "base/result.h"
#include "sync/crypto/primitives.h"
#include "sync/limits.h"
#include "sync/net/enet/unsequenced_writer.h"

namespace mythtrail::sync {

EnetLine::EnetLine(ENetPeer& peer)
    : peer_(peer),
      stream_(UnsequencedWriter::packet_bytes(peer),
              std::chrono::milliseconds(std::max(peer.roundTripTime, 1U)),
              from_big_endian(random<Number>())) {}

void EnetLine::send(ByteView packet, stream::Instant now) {
  if (!std::exchange(has_sent_first_, true)) return send_first(packet);
  stream_.queue(packet);
  // What is due has to leave to make room. Until then it waits for the flush, so that bursts are long.
  if (!stream_.sender().wants_more()) work(stream::Urge::bulk, now);
}

// At once, or the stream would overtake it.
void EnetLine::send_first(ByteView packet) {
  ENetPacket* reliable = enet_packet_create(packet.data(), packet.size(), ENET_PACKET_FLAG_RELIABLE);
  MT_CHECK(reliable != nullptr);
  if (enet_peer_send(&peer_, 0, reliable) != 0) enet_packet_destroy(reliable);
  enet_host_flush(peer_.host);
}

void EnetLine::work(stream::Urge urge, stream::Instant now) {
  UnsequencedWriter writer(peer_);
  for (Bytes datagram; stream_.next(urge, now, datagram);) {
    note_size(datagram);
    writer.write(datagram);
  }
  writer.flush();
}

void EnetLine::note_size(ByteView datagram) {
  has_moved_bulk_ = has_moved_bulk_ || datagram.size() == UnsequencedWriter::packet_bytes(peer_);
}

bool EnetLine::take(const ENetPacket& packet, stream::Instant now, std::vector<Bytes>& packets) {
  const ByteView bytes(reinterpret_cast<const char*>(packet.data), packet.dataLength);
  if ((packet.flags & ENET_PACKET_FLAG_UNSEQUENCED) == 0) {
    if (std::exchange(has_taken_first_, true)) return false;
    packets.emplace_back(bytes);
    return true;
  }
  note_size(bytes);
  // What has overtaken the first packet counts as lost.
  if (!has_taken_first_ && stream::is_data(bytes)) return true;
  const std::size_t most_held = is_trusted_ ? limits::most_credit_bytes : 2 * limits::packet_bytes;
  return stream_.take(bytes, most_held, now, packets);
}

}  // namespace mythtrail::sync
