#include "sync/protocol/channel.h"

#include <sodium.h>

#include <utility>

#include "proto/sync/exchange.pb.h"
#include "sync/limits.h"
#include "sync/log/chain.h"

namespace mythtrail::sync {
namespace {

constexpr std::uint32_t protocol_version = 2;
constexpr std::size_t stream_header_bytes = crypto_secretstream_xchacha20poly1305_HEADERBYTES;
constexpr std::size_t stream_overhead = crypto_secretstream_xchacha20poly1305_ABYTES;

tl::unexpected<Error> altered_packet() {
  return fail(ErrorCode::forged, "A packet was altered on the way, so the connection was ended. Try again.");
}

}  // namespace

struct Channel::Secrets {
  BoxPublicKey ephemeral;
  Key ephemeral_secret;
  std::optional<Key> receiving_key;  // Until the other side's stream has started.
  Bytes header;                      // Of this side's stream, until it is sent.
  crypto_secretstream_xchacha20poly1305_state sending;
  crypto_secretstream_xchacha20poly1305_state receiving;

  ~Secrets() {
    sodium_memzero(&sending, sizeof sending);
    sodium_memzero(&receiving, sizeof receiving);
  }
};

Channel::Channel(const SigningKey& key, ChannelOptions options)
    : key_(key),
      options_(std::move(options)),
      secrets_(std::make_unique<Secrets>()),
      hello_due_(options_.side == Side::dialer),
      outgoing_(limits::packet_bytes - stream_overhead) {
  start_sodium();
  crypto_kx_keypair(secrets_->ephemeral.bytes.data(), secrets_->ephemeral_secret.bytes.data());
  pb::Hello hello;
  hello.set_version(protocol_version);
  hello.set_oldest_version(protocol_version);
  hello.set_ephemeral(secrets_->ephemeral.copy());
  hello_ = hello.SerializeAsString();
}

Channel::Channel(Channel&&) noexcept = default;
Channel& Channel::operator=(Channel&&) noexcept = default;
Channel::~Channel() = default;

Result<> Channel::receive(ByteView packet) {
  if (packet.size() > (hellos_ ? limits::packet_bytes : limits::handshake_bytes)) {
    return fail(ErrorCode::limit, "A packet of {} bytes is past the limit, and was refused.", packet.size());
  }
  if (!hellos_) return take_hello(packet);
  MT_TRY(decrypt(packet));
  return peer_ ? Result<>() : take_proof();
}

Result<> Channel::take_hello(ByteView packet) {
  const bool dialing = options_.side == Side::dialer;
  pb::Hello hello;
  if (!hello.ParseFromArray(packet.data(), static_cast<int>(packet.size())) || hello.version() == 0) {
    return fail(ErrorCode::invalid, "The other side is not a Mythtrail. Check the address.");
  }
  hello_due_ = hello_due_ || !dialing;
  if (hello.oldest_version() > protocol_version) {
    return fail(ErrorCode::too_new, "The other side runs a newer version. Update Mythtrail to sync with it.");
  }
  if (hello.version() < protocol_version) {
    return fail(ErrorCode::refused,
                "The other side runs an older version. Update Mythtrail there, then sync again.");
  }

  Secrets& secrets = *secrets_;
  const auto theirs = BoxPublicKey::from(hello.ephemeral());
  const auto agree = dialing ? crypto_kx_client_session_keys : crypto_kx_server_session_keys;
  Key receiving;
  Key sending;
  if (!theirs || agree(receiving.bytes.data(), sending.bytes.data(), secrets.ephemeral.bytes.data(),
                       secrets.ephemeral_secret.bytes.data(), theirs->bytes.data()) != 0) {
    return malformed(tr("the handshake"));
  }
  sodium_memzero(secrets.ephemeral_secret.bytes.data(), Key::size);
  secrets.receiving_key = receiving;
  secrets.header.resize(stream_header_bytes);
  crypto_secretstream_xchacha20poly1305_init_push(&secrets.sending, writable(secrets.header),
                                                  sending.bytes.data());

  const ByteView dialers = dialing ? ByteView(hello_) : packet;
  const ByteView listeners = dialing ? packet : ByteView(hello_);
  hellos_ = hash_for(options_.is_line ? "hellos of a line" : "hellos", {hash({dialers}).view(), listeners});
  salt_ = derive(dialing ? sending : receiving, "salt");
  if (!dialing) send_proof();
  return {};
}

Result<> Channel::decrypt(ByteView packet) {
  Secrets& secrets = *secrets_;
  if (packet.size() < stream_overhead + (secrets.receiving_key ? stream_header_bytes : 0))
    return altered_packet();
  if (const auto key = std::exchange(secrets.receiving_key, std::nullopt)) {
    crypto_secretstream_xchacha20poly1305_init_pull(&secrets.receiving, raw(packet), key->bytes.data());
    packet.remove_prefix(stream_header_bytes);
  }
  Bytes plain(packet.size() - stream_overhead, '\0');
  if (crypto_secretstream_xchacha20poly1305_pull(&secrets.receiving, writable(plain), nullptr, nullptr,
                                                 raw(packet), packet.size(), nullptr, 0) != 0) {
    return altered_packet();
  }
  incoming_.append(plain);
  return {};
}

Result<> Channel::take_proof() {
  MT_ASSIGN(const auto message, incoming_.take_message(limits::handshake_bytes));
  if (!message) return {};
  pb::Proof proof;
  if (!proof.ParseFromArray(message->data(), static_cast<int>(message->size())))
    return malformed(tr("the handshake"));

  const Side theirs = options_.side == Side::dialer ? Side::listener : Side::dialer;
  const auto key = PlayerId::from(proof.key());
  const auto invite = PlayerId::from(proof.invite_key());
  if (!key || !signed_by(*key, statement("handshake", theirs, *key), proof.signature()) ||
      (invite &&
       !signed_by(*invite, statement("handshake by invite", theirs, *key), proof.invite_signature()))) {
    return fail(ErrorCode::forged, "The other side could not prove who it is, and was refused.");
  }
  if (options_.expected && key != options_.expected) {
    return fail(ErrorCode::forged,
                "The other side has another key than the one known for it, so nothing was sent. If it is a "
                "relay that was set up anew, remove it and add it again.");
  }
  peer_ = Proven{*key, {proof.relay(), proof.live(), proof.token()}, invite};
  if (options_.side == Side::dialer) send_proof();
  return {};
}

void Channel::send_proof() {
  pb::Proof proof;
  proof.set_key(key_.id().copy());
  proof.set_signature(key_.sign(statement("handshake", options_.side, key_.id())));
  proof.set_relay(options_.claims.relay);
  proof.set_live(options_.claims.live);
  if (peer_ && peer_->claims.relay) proof.set_token(options_.claims.token);
  if (const auto& invite = options_.invite) {
    proof.set_invite_key(invite->id().copy());
    proof.set_invite_signature(invite->sign(statement("handshake by invite", options_.side, key_.id())));
  }
  send(proof.SerializeAsString());
}

// It names the signer's side, or a stranger could hand our own signature back to us.
Hash Channel::statement(std::string_view purpose, Side side, const PlayerId& key) const {
  return hash_for(purpose, {hellos_->view(), side == Side::dialer ? "D" : "L", key.view()});
}

std::optional<Bytes> Channel::next_packet() {
  if (std::exchange(hello_due_, false)) return hello_;
  if (outgoing_.size() == 0) return std::nullopt;

  Bytes packet = std::exchange(secrets_->header, Bytes());
  const std::size_t start = packet.size();
  const Bytes plain = outgoing_.take(limits::packet_bytes - start - stream_overhead);
  packet.resize(start + plain.size() + stream_overhead);
  crypto_secretstream_xchacha20poly1305_push(&secrets_->sending, writable(packet) + start, nullptr,
                                             raw(plain), plain.size(), nullptr, 0, 0);
  return packet;
}

bool Channel::has_message() const {
  return peer_ && incoming_.has_message(limits::frame_bytes);
}

Result<std::optional<Bytes>> Channel::next_message() {
  return incoming_.take_message(limits::frame_bytes);
}

}  // namespace mythtrail::sync
