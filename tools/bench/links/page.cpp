#include "tools/bench/links/page.h"

#include "sync/crypto/primitives.h"
#include "sync/net/webrtc/stun.h"

namespace mythtrail::bench {
namespace {

using sync::Address;
using sync::DataChannel;
using sync::Datagram;
using sync::DatagramSocket;
using sync::Line;
using sync::WebRtcKey;
namespace stun = sync::stun;

int has_fingerprint(X509_STORE_CTX* store, void* expected) {
  WebRtcKey::Fingerprint shown;
  X509_digest(X509_STORE_CTX_get0_cert(store), EVP_sha256(), shown.bytes.data(), nullptr);
  return shown == *static_cast<const WebRtcKey::Fingerprint*>(expected) ? 1 : 0;
}

// It has one line.
class PageTransport final : public sync::Transport {
 public:
  explicit PageTransport(sync::WebRtcAddress listener) : listener_(std::move(listener)) {}

  [[nodiscard]] Address address() const override { return {}; }
  [[nodiscard]] Address address_of(Line /*line*/) const override { return listener_.enet(); }
  [[nodiscard]] sync::Traffic traffic() const override { return {}; }
  Result<Line> dial(const Address& /*peer*/) override {
    page_.emplace(listener_.candidates().front(), listener_.key);
    return Line{};
  }
  void trust(Line /*line*/) override {}
  [[nodiscard]] bool is_ready(Line /*line*/) const override {
    return page_->is_open() && page_->channel->has_room();
  }
  void send(Line /*line*/, ByteView packet) override { page_->channel->send({Bytes(packet)}); }
  void flush() override {
    if (page_) page_->transmit();
  }

  std::vector<Event> receive() override {
    std::vector<Event> events;
    if (!page_) return events;
    page_->work();
    for (DataChannel::Message& message : std::exchange(page_->messages, {})) {
      if (message.is_text)
        return ending(events, message.bytes == "bye" ? Event::Kind::hung_up : Event::Kind::full);
      events.push_back({Event::Kind::packet, Line{}, std::move(message.bytes)});
    }
    return page_->has_ended() ? ending(events, Event::Kind::lost) : events;
  }

  void hang_up(Line /*line*/) override {
    if (page_->is_open()) page_->channel->send({"bye", true});
    page_->work();
    page_.reset();
  }
  [[nodiscard]] bool is_hanging_up() const override { return false; }
  void wait(std::chrono::nanoseconds /*least*/, std::chrono::milliseconds patience) override {
    if (page_) page_->socket->wait(patience);
  }
  [[nodiscard]] int socket() const override { return -1; }

 private:
  std::vector<Event> ending(std::vector<Event> events, Event::Kind kind) {
    events.push_back({kind, Line{}});
    page_->channel->close();
    page_->work();
    page_.reset();
    return events;
  }

  sync::WebRtcAddress listener_;
  std::optional<Page> page_;
};

}  // namespace

Page::Page(const Address& listener, const WebRtcKey& key, std::uint32_t own_host)
    : socket(DatagramSocket::open({own_host, 0})),
      path{listener, socket->address().host},
      key_(key),
      username_(sync::random<sync::Number>().hex() + ":page"),
      context_(SSL_CTX_new(DTLS_client_method())) {
  SSL_CTX_set_verify(context_.get(), SSL_VERIFY_PEER, nullptr);
  SSL_CTX_set_cert_verify_callback(context_.get(), has_fingerprint, &key_.fingerprint);
}

void Page::check() {
  socket->send(path,
               stun::signed_message(stun::MessageType::binding_request, sync::random<stun::TransactionId>(),
                                    stun::AttributeType::username, username_, key_.ice_password()));
}

void Page::work() {
  while (const std::optional<Datagram> datagram = socket->receive()) take(*datagram);
  if (consents == 0) return check();
  if (!channel) channel.emplace(*context_, budget);
  sync::SctpAssociation::run_timers();
  std::ranges::move(channel->take_messages(std::chrono::steady_clock::now()), std::back_inserter(messages));
  transmit();
}

void Page::transmit() {
  if (!channel) return;
  for (const Bytes& datagram : channel->take_datagrams()) {
    if (!loses()) socket->send(path, datagram);
  }
}

void Page::move() {
  socket = DatagramSocket::open({path.local_host, 0});
  check();
}

void Page::take(const Datagram& datagram) {
  if (datagram.path.remote != path.remote || loses()) return;
  if (datagram.bytes.starts_with("\x01\x01")) {
    ++consents;
  } else if (datagram.bytes.starts_with("\x01\x11")) {
    ++refusals;
  } else if (channel) {
    channel->receive(datagram.bytes);
  }
}

Result<std::unique_ptr<sync::Transport>> PageNetwork::open_transport(
    const sync::TransportOptions& /*options*/) {
  return std::make_unique<PageTransport>(listener_);
}

}  // namespace mythtrail::bench
