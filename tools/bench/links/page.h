// What a browser's page does with a WebRTC address, on real sockets. The tests of the listener use it too.
#pragma once

#include "sync/net/network.h"
#include "sync/net/webrtc/data_channel.h"
#include "sync/net/webrtc/datagram_socket.h"

namespace mythtrail::bench {

// Its checks go out only with check(), and nothing else moves outside work() and transmit().
class Page {
 public:
  // With an `own_host` of 0 the system picks one.
  Page(const sync::Address& listener, const sync::WebRtcKey& key, std::uint32_t own_host = 0);

  void check();
  // Checks until it has consent, and then shakes hands.
  void work();
  // Only sends.
  void transmit();
  // Goes on from another port, as after a change of network.
  void move();

  [[nodiscard]] bool is_open() const { return channel && channel->state() == sync::DataChannel::State::open; }
  [[nodiscard]] bool has_ended() const {
    return channel && channel->state() == sync::DataChannel::State::ended;
  }

  sync::BufferBudget budget;
  std::unique_ptr<sync::DatagramSocket> socket;
  sync::DatagramPath path;
  std::optional<sync::DataChannel> channel;
  std::vector<sync::DataChannel::Message> messages;
  std::function<bool()> loses = [] { return false; };  // Asked of each datagram, in and out.
  int consents = 0;
  int refusals = 0;

 private:
  void take(const sync::Datagram& datagram);

  sync::WebRtcKey key_;
  std::string username_;
  sync::OpenSslPointer<SSL_CTX> context_;
};

// A phone's network. Whatever it is asked to dial, a Page goes to `listener`.
class PageNetwork final : public sync::Network {
 public:
  explicit PageNetwork(sync::WebRtcAddress listener) : listener_(std::move(listener)) {}

  Result<std::unique_ptr<sync::Transport>> open_transport(const sync::TransportOptions& options) override;
  Result<std::unique_ptr<sync::Beacon>> open_beacon(sync::Replica&, const sync::Address&) override {
    return fail(Error{ErrorCode::refused, "A page cannot broadcast."});
  }
  sync::Lookup look_up(const sync::HostAndPort& where) override {
    return [where] { return Result<sync::Address>(where.numeric().value()); };
  }
  std::vector<sync::Address> reachable_addresses(const sync::Address&) override { return {}; }

 private:
  sync::WebRtcAddress listener_;
};

}  // namespace mythtrail::bench
