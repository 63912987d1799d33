// An encrypted stream of messages between two keys, over any transport that keeps packets whole and in order.
#pragma once

#include <memory>

#include "sync/crypto/primitives.h"
#include "sync/protocol/byte_queue.h"
#include "sync/protocol/terms.h"

namespace mythtrail::sync {

// What one side says of itself beside its key.
struct Claims {
  bool relay = false;
  bool live = false;
  Bytes token;
};

// The other side, once it has proved its key.
struct Proven {
  PlayerId key;
  Claims claims;
  std::optional<PlayerId> invite_key;  // It has proved that it holds this one too.
};

struct ChannelOptions {
  Side side = Side::dialer;
  Claims claims;
  std::optional<SigningKey> invite;
  std::optional<PlayerId> expected;  // Any other key is refused, before a dialer has shown its own.
  bool is_line = false;  // Both must agree, so that a relay cannot pass a private line off as a connection.
};

class Channel {
 public:
  Channel(const SigningKey& key, ChannelOptions options);
  Channel(Channel&&) noexcept;
  Channel& operator=(Channel&&) noexcept;
  ~Channel();

  // After an error, send what next_packet() still has, and hang up.
  Result<> receive(ByteView packet);
  std::optional<Bytes> next_packet();

  [[nodiscard]] const std::optional<Proven>& peer() const { return peer_; }

  // These need peer().
  void send(ByteView message) { outgoing_.append_message(message); }
  [[nodiscard]] bool has_message() const;
  Result<std::optional<Bytes>> next_message();
  // Known to these two sides alone, and new with every connection.
  [[nodiscard]] const Key& salt() const { return salt_; }

  [[nodiscard]] std::size_t unsent_bytes() const { return outgoing_.size(); }
  [[nodiscard]] std::size_t unread_bytes() const { return incoming_.size(); }

 private:
  struct Secrets;

  Result<> take_hello(ByteView packet);
  Result<> decrypt(ByteView packet);
  Result<> take_proof();
  void send_proof();
  [[nodiscard]] Hash statement(std::string_view purpose, Side side, const PlayerId& key) const;

  SigningKey key_;
  ChannelOptions options_;
  std::unique_ptr<Secrets> secrets_;
  Bytes hello_;
  bool hello_due_ = false;
  std::optional<Hash> hellos_;  // Of both, once the other has come.
  Key salt_;
  std::optional<Proven> peer_;
  ByteQueue incoming_;
  ByteQueue outgoing_;
};

}  // namespace mythtrail::sync
