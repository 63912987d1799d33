#pragma once

#include <enet/enet.h>

#include "sync/net/stream/stream.h"

namespace mythtrail::sync {

// Carries packets over one connected ENet peer.
//
// ENet's reliable channel repeats a datagram only after a timeout, cannot be paced, and believes every
// acknowledgement. So it carries just each side's first packet, which any version can read. All others go
// through a Stream, as ENet's unsequenced packets.
class EnetLine {
 public:
  explicit EnetLine(ENetPeer& peer);

  void send(ByteView packet, stream::Instant now);
  // Sends what is due.
  void work(stream::Urge urge, stream::Instant now);
  // Appends the packets that this one of ENet's completes. False if the peer has broken the rules.
  [[nodiscard]] bool take(const ENetPacket& packet, stream::Instant now, std::vector<Bytes>& packets);

  // Until then the peer can make this side hold very little.
  void trust() { is_trusted_ = true; }

  // Whether a full datagram has come or gone since the last call.
  bool take_sign_of_bulk() { return std::exchange(has_moved_bulk_, false); }
  [[nodiscard]] const stream::Stream& stream() const { return stream_; }

 private:
  void send_first(ByteView packet);
  void note_size(ByteView datagram);

  ENetPeer& peer_;
  stream::Stream stream_;
  bool has_sent_first_ = false;
  bool has_taken_first_ = false;
  bool is_trusted_ = false;
  bool has_moved_bulk_ = false;
};

}  // namespace mythtrail::sync
