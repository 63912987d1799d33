#pragma once

#include <deque>

#include "sync/net/webrtc/dtls.h"
#include "sync/net/webrtc/sctp_association.h"

namespace mythtrail::sync {

// A WebRTC data channel that both sides have agreed on beforehand: stream 0 of SCTP over DTLS (RFC 8831). It
// has no socket, and reads no clock but those of its libraries.
class DataChannel {
 public:
  using State = SctpAssociation::State;

  struct Message {
    Bytes bytes;
    bool is_text = false;

    bool operator==(const Message&) const = default;
  };

  // `budget` outlives it.
  DataChannel(SSL_CTX& context, BufferBudget& budget) : dtls_(context), budget_(budget) {}

  // Returns whether it held something new that the peer has sealed.
  bool receive(ByteView datagram);
  // All that has come whole, which is no more than a buffer holds. The state changes in here.
  std::vector<Message> take_messages(Instant now);

  // It waits here until there is room for it. A text is not empty.
  void send(Message message);
  [[nodiscard]] bool has_room() const { return waiting_.empty() && (!sctp_ || sctp_->has_room()); }
  std::vector<Bytes> take_datagrams();

  // Drops what is under way, and leaves last datagrams that tell the peer.
  void close();
  [[nodiscard]] State state() const { return state_; }

 private:
  void send_waiting();
  void seal_packets();

  Dtls dtls_;
  BufferBudget& budget_;
  std::optional<SctpAssociation> sctp_;  // From the end of the handshake.
  std::deque<SctpMessage> waiting_;
  State state_ = State::connecting;
};

}  // namespace mythtrail::sync
