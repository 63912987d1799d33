// Packets, whole and in order, over datagrams that may be lost, doubled or reordered, as fast as the link
// allows. It has no socket and no clock.
#pragma once

#include "sync/net/stream/receiver.h"
#include "sync/net/stream/sender.h"

namespace mythtrail::sync::stream {

// How much of what is due a caller of Stream::next() wants.
enum class Urge : std::uint8_t {
  bulk,        // More of the turn follows, so what is small can wait to share a datagram with it.
  everything,  // The turn ends.
};

class Stream {
 public:
  // See Sender.
  Stream(std::size_t datagram_bytes, Duration round_trip, std::uint64_t seed)
      : sender_(datagram_bytes, round_trip, seed) {}

  void queue(ByteView packet) { sender_.queue(packet); }

  // Appends the packets that the datagram completes. False if the peer has broken the rules, which ends the
  // stream. See Receiver for `most_held`.
  [[nodiscard]] bool take(ByteView datagram, std::size_t most_held, Instant now, std::vector<Bytes>& packets);
  // Whether something is due, which is then in `datagram`.
  [[nodiscard]] bool next(Urge urge, Instant now, Bytes& datagram);

  [[nodiscard]] const Sender& sender() const { return sender_; }
  // It owes the peer nothing.
  [[nodiscard]] bool is_at_rest() const { return sender_.is_done() && receiver_.unacknowledged() == 0; }
  [[nodiscard]] std::size_t held_bytes() const { return sender_.held_bytes() + receiver_.held_bytes(); }

 private:
  Sender sender_;
  Receiver receiver_;
};

}  // namespace mythtrail::sync::stream
