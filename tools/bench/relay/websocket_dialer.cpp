#include "tools/bench/relay/websocket_dialer.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstring>
#include <thread>

#include "sync/limits.h"

namespace mythtrail::bench {
namespace {

// RFC 6455, section 5.2. No packet needs the 64-bit length, and the relay does not fragment.
enum class Opcode : std::uint8_t { binary = 2, close = 8, ping = 9, pong = 10 };
constexpr std::uint8_t top_bit = 0x80;  // Of the first byte: final. Of the second: masked.
constexpr std::size_t two_byte_length = 126;
constexpr ByteView closed_in_order = "\x03\xe8";

class WebSocketDialer final : public sync::Transport {
 public:
  explicit WebSocketDialer(int descriptor) : socket_(descriptor) {}
  WebSocketDialer(const WebSocketDialer&) = delete;
  WebSocketDialer& operator=(const WebSocketDialer&) = delete;
  ~WebSocketDialer() override { close(socket_); }

  [[nodiscard]] sync::Address address() const override { return {}; }
  [[nodiscard]] sync::Address address_of(sync::Line /*line*/) const override { return peer_; }
  [[nodiscard]] sync::Traffic traffic() const override { return traffic_; }
  [[nodiscard]] int socket() const override { return socket_; }
  [[nodiscard]] bool is_hanging_up() const override { return false; }
  void trust(sync::Line /*line*/) override {}

  Result<sync::Line> dial(const sync::Address& peer) override {
    const sockaddr_in to{.sin_family = AF_INET, .sin_port = htons(peer.port), .sin_addr = {peer.host}};
    if (connect(socket_, reinterpret_cast<const sockaddr*>(&to), sizeof to) != 0)
      return fail(ErrorCode::unreachable, "Cannot connect to {}: {}.", peer.text(), std::strerror(errno));
    peer_ = peer;
    state_ = State::upgrading;
    unsent_ = fmt::format(
        "GET /sync HTTP/1.1\r\nHost: {}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: bXl0aHRyYWlsLWJlbmNoIQ==\r\nSec-WebSocket-Version: 13\r\n\r\n",
        peer.text());
    return sync::Line{};
  }

  [[nodiscard]] bool is_ready(sync::Line /*line*/) const override {
    return state_ == State::open && unsent_.size() < sync::limits::least_queued_bytes;
  }

  void send(sync::Line /*line*/, ByteView packet) override { queue(Opcode::binary, packet); }

  void flush() override {
    if (unsent_.empty()) return;
    const ssize_t sent = ::send(socket_, unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent <= 0) return;
    unsent_.erase(0, sent);
    traffic_.bytes_sent += sent;
  }

  std::vector<Event> receive() override {
    std::vector<Event> events;
    if (state_ == State::closed) return events;
    const bool is_connected = read_what_has_come();
    if (state_ == State::upgrading) take_upgrade(events);
    ByteView rest = unread_;
    while (state_ == State::open && take_frame(rest, events)) {
    }
    unread_.erase(0, unread_.size() - rest.size());
    if (!is_connected && state_ != State::closed) end(Event::Kind::lost, events);
    return events;
  }

  void hang_up(sync::Line /*line*/) override {
    if (std::exchange(state_, State::closed) == State::open) queue(Opcode::close, closed_in_order);
    flush();
  }

  void wait(std::chrono::nanoseconds least, std::chrono::milliseconds patience) override {
    std::this_thread::sleep_for(least);
    pollfd watched{.fd = socket_, .events = static_cast<short>(unsent_.empty() ? POLLIN : POLLIN | POLLOUT)};
    if (patience.count() > 0) poll(&watched, 1, static_cast<int>(patience.count()));
  }

 private:
  enum class State : std::uint8_t { closed, upgrading, open };

  // The mask is of zeros, which costs the server the same as any other.
  void queue(Opcode opcode, ByteView payload) {
    unsent_ += static_cast<char>(top_bit | static_cast<std::uint8_t>(opcode));
    unsent_ += static_cast<char>(top_bit | std::min(payload.size(), two_byte_length));
    if (payload.size() >= two_byte_length)
      unsent_ += {static_cast<char>(payload.size() >> 8), static_cast<char>(payload.size())};
    unsent_.append(4, '\0').append(payload);
  }

  // False once the connection has ended.
  bool read_what_has_come() {
    thread_local std::array<char, 64 * sync::limits::kib> buffer;
    while (unread_.size() < sync::limits::mib) {
      const ssize_t got = recv(socket_, buffer.data(), buffer.size(), MSG_DONTWAIT);
      if (got <= 0) return got < 0 && (errno == EAGAIN || errno == EINTR);
      unread_.append(buffer.data(), got);
      traffic_.bytes_received += got;
      if (got < std::ssize(buffer)) break;
    }
    return true;
  }

  void take_upgrade(std::vector<Event>& events) {
    constexpr ByteView end_of_header = "\r\n\r\n";
    const std::size_t at = unread_.find(end_of_header);
    if (at == Bytes::npos) return;
    if (!unread_.starts_with("HTTP/1.1 101")) return end(Event::Kind::lost, events);
    unread_.erase(0, at + end_of_header.size());
    state_ = State::open;
  }

  // False unless all of it is there.
  bool take_frame(ByteView& bytes, std::vector<Event>& events) {
    const auto byte = [&](std::size_t at) -> std::size_t { return static_cast<std::uint8_t>(bytes[at]); };
    if (bytes.size() < 2) return false;
    const std::size_t header = byte(1) == two_byte_length ? 4 : 2;
    if (bytes.size() < header) return false;
    const std::size_t length = header == 2 ? byte(1) : byte(2) << 8 | byte(3);
    if (bytes.size() < header + length) return false;

    const auto opcode = static_cast<Opcode>(byte(0) & ~top_bit);
    const ByteView payload = bytes.substr(header, length);
    bytes.remove_prefix(header + length);
    if (opcode == Opcode::binary) events.push_back({Event::Kind::packet, {}, Bytes(payload)});
    if (opcode == Opcode::ping) queue(Opcode::pong, payload);
    if (opcode == Opcode::close)
      end(payload.starts_with(closed_in_order) ? Event::Kind::hung_up : Event::Kind::lost, events);
    return true;
  }

  void end(Event::Kind kind, std::vector<Event>& events) {
    state_ = State::closed;
    events.push_back({kind, {}});
  }

  int socket_;
  sync::Address peer_;
  State state_ = State::closed;
  Bytes unsent_;
  Bytes unread_;
  sync::Traffic traffic_;
};

}  // namespace

Result<std::unique_ptr<sync::Transport>> open_websocket_dialer() {
  const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (descriptor < 0) return fail(ErrorCode::io, "Cannot open a socket: {}.", std::strerror(errno));
  const int on = 1;
  setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  return std::make_unique<WebSocketDialer>(descriptor);
}

Result<std::unique_ptr<sync::Transport>> WebSocketNetwork::open_transport(
    const sync::TransportOptions& /*options*/) {
  return open_websocket_dialer();
}

Result<std::unique_ptr<sync::Beacon>> WebSocketNetwork::open_beacon(sync::Replica& /*replica*/,
                                                                    const sync::Address& /*listening*/) {
  return fail(ErrorCode::invalid, "A WebSocket finds nobody nearby.");
}

sync::Lookup WebSocketNetwork::look_up(const sync::HostAndPort& where) {
  return [where]() -> std::optional<Result<sync::Address>> {
    if (const auto address = where.numeric()) return Result<sync::Address>(*address);
    return Result<sync::Address>(where.unknown());
  };
}

}  // namespace mythtrail::bench
