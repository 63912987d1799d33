#include "sync/net/enet/enet_transport.h"

#include <enet/enet.h>

#include <cstring>
#include <span>
#include <thread>
#include <utility>

#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

using std::chrono::steady_clock;

// Why a peer disconnects. A connection that times out reports 0.
constexpr enet_uint32 reason_done = 1;
constexpr enet_uint32 reason_crowded = 2;
constexpr enet_uint32 reason_full = 3;

// ENet ignores a call when it has no line free, and the caller would not learn why.
constexpr std::size_t lines_for_refusing = 16;

constexpr enet_uint32 datagram_bytes = 1392;  // The most that a WireGuard tunnel carries unfragmented.
constexpr std::size_t queued_bytes_per_line = 128 * limits::kib;
constexpr enet_uint32 shortest_resend_ms = 200;
constexpr enet_uint32 longest_resend_ms = 500;  // Unless the way there and back is that long.
constexpr enet_uint32 ping_interval_ms = 5000;
constexpr std::chrono::milliseconds tending_interval{100};
constexpr std::chrono::milliseconds longest_goodbye{500};

std::span<ENetPeer> peers_of(const ENetHost* host) {
  return {host->peers, host->peerCount};
}

// A peer's `data` is set once it is trusted.
std::size_t unfinished_from(const ENetHost* host, enet_uint32 address, ENetPeerState at_least) {
  return std::ranges::count_if(peers_of(host), [&](const ENetPeer& peer) {
    return peer.state >= at_least && peer.data == nullptr && peer.address.host == address;
  });
}

bool has_datagram(const ENetHost* host) {
  enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
  return enet_socket_wait(host->socket, &condition, 0) == 0 && condition != ENET_SOCKET_WAIT_NONE;
}

bool is_call(const ENetHost* host) {
  enet_uint16 header = 0;
  if (host->receivedDataLength < sizeof header) return false;
  std::memcpy(&header, host->receivedData, sizeof header);
  return (ENET_NET_TO_HOST_16(header) & ENET_PROTOCOL_MAXIMUM_PEER_ID) == ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

// ENet gives a line to anyone who asks, and reports it only when they answer. Returning 1 drops the datagram.
int ENET_CALLBACK drop_calls_from_crowd(ENetHost* host, ENetEvent* /*event*/) {
  return is_call(host) && unfinished_from(host, host->receivedAddress.host, ENET_PEER_STATE_CONNECTING) >=
                              2 * limits::handshakes_per_address;
}

int ENET_CALLBACK drop_all_calls(ENetHost* host, ENetEvent* /*event*/) {
  return is_call(host);
}

void ENET_CALLBACK count_as_sent(ENetPacket* packet) {
  *static_cast<std::size_t*>(packet->userData) -= packet->dataLength;
}

// Not before the peer has answered: ENet drops a call whose throttle is no longer what it announced.
void tune(ENetPeer& peer) {
  // ENet takes a slow answer for congestion, but here it is nearly always a commit.
  peer.packetThrottleDeceleration = 0;
  enet_peer_ping_interval(&peer, ping_interval_ms);
  enet_peer_timeout(&peer, 0, 10'000, 20'000);
}

class EnetTransport final : public Transport {
 public:
  EnetTransport(ENetHost* host, const TransportOptions& options)
      : host_(host), lines_(host->peerCount), options_(options) {}
  ~EnetTransport() override;
  EnetTransport(const EnetTransport&) = delete;
  EnetTransport& operator=(const EnetTransport&) = delete;

  [[nodiscard]] Address address() const override { return {host_->address.host, host_->address.port}; }
  [[nodiscard]] Address address_of(Line line) const override;
  [[nodiscard]] Traffic traffic() const override { return traffic_; }
  Result<Line> dial(const Address& peer) override;
  void trust(Line line) override;
  [[nodiscard]] bool is_ready(Line line) const override;
  void send(Line line, ByteView packet) override;
  void flush() override;
  std::vector<Event> receive() override;
  void hang_up(Line line) override;
  [[nodiscard]] bool is_hanging_up() const override;
  void wait(std::chrono::nanoseconds least, std::chrono::milliseconds patience) override;
  [[nodiscard]] int socket() const override { return host_->socket; }

 private:
  struct LineState {
    bool open = false;  // The caller knows of it, and has not hung up.
    std::size_t queued_bytes = 0;
    enet_uint32 connect_id = 0;
    steady_clock::time_point stray_since;
  };

  // Sends and receives once. Returns how many bytes of packets it has added to `events`.
  std::size_t service(std::vector<Event>& events);
  void take(const ENetEvent& event, std::vector<Event>& events);
  [[nodiscard]] bool has_room_for(std::uint32_t host) const;
  void tend_lines();
  void after_sending();

  ENetHost* host_;
  std::vector<LineState> lines_;  // Never resized, because queued packets point into it.
  TransportOptions options_;
  Traffic traffic_;
  steady_clock::time_point tended_;
  steady_clock::time_point hung_up_;
};

}  // namespace

Result<std::unique_ptr<Transport>> open_enet_transport(const TransportOptions& options) {
  const auto& [listen, lines, lines_per_address] = options;
  static const bool started = enet_initialize() == 0;
  const Address wanted = listen.value_or(Address());
  const ENetAddress address{wanted.host, wanted.port};
  ENetHost* host = started ? enet_host_create(&address,
                                              std::min<std::size_t>(lines + (listen ? lines_for_refusing : 0),
                                                                    ENET_PROTOCOL_MAXIMUM_PEER_ID),
                                              1, 0, 0)
                           : nullptr;
  if (host == nullptr) return port_in_use(wanted);
  host->mtu = datagram_bytes;
  for (ENetPeer& peer : peers_of(host)) peer.mtu = datagram_bytes;
  host->maximumPacketSize = limits::packet_bytes;
  host->maximumWaitingData = limits::mib;
  host->intercept = listen ? drop_calls_from_crowd : drop_all_calls;
  enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, 4 * limits::mib);
  return std::make_unique<EnetTransport>(host, options);
}

EnetTransport::~EnetTransport() {
  for (std::vector<Event> unheard; is_hanging_up(); unheard.clear()) {
    flush();
    wait({}, std::chrono::milliseconds(5));
    service(unheard);
  }
  for (ENetPeer& peer : peers_of(host_)) enet_peer_disconnect_now(&peer, reason_done);
  enet_host_destroy(host_);
}

Address EnetTransport::address_of(Line line) const {
  const ENetAddress& address = host_->peers[static_cast<std::size_t>(line)].address;
  return {address.host, address.port};
}

Result<Line> EnetTransport::dial(const Address& peer) {
  const ENetAddress address{peer.host, peer.port};
  ENetPeer* line = enet_host_connect(host_, &address, 1, 0);
  if (line == nullptr) return fail(ErrorCode::limit, "All {} connections are in use.", lines_.size());
  line->data = &lines_[line->incomingPeerID];
  lines_[line->incomingPeerID].open = true;
  return Line{line->incomingPeerID};
}

void EnetTransport::trust(Line line) {
  host_->peers[static_cast<std::size_t>(line)].data = &lines_[static_cast<std::size_t>(line)];
}

bool EnetTransport::is_ready(Line line) const {
  const auto index = static_cast<std::size_t>(line);
  return host_->peers[index].state == ENET_PEER_STATE_CONNECTED &&
         lines_[index].queued_bytes < queued_bytes_per_line;
}

void EnetTransport::send(Line line, ByteView packet) {
  const auto index = static_cast<std::size_t>(line);
  ENetPacket* queued = enet_packet_create(packet.data(), packet.size(), ENET_PACKET_FLAG_RELIABLE);
  MT_CHECK(queued != nullptr);
  lines_[index].queued_bytes += packet.size();
  queued->userData = &lines_[index].queued_bytes;
  queued->freeCallback = count_as_sent;
  if (enet_peer_send(&host_->peers[index], 0, queued) != 0) enet_packet_destroy(queued);
}

void EnetTransport::flush() {
  enet_host_flush(host_);
  after_sending();
}

void EnetTransport::hang_up(Line line) {
  const auto index = static_cast<std::size_t>(line);
  ENetPeer& peer = host_->peers[index];
  lines_[index].open = false;
  peer.data = nullptr;
  enet_peer_disconnect_later(&peer, reason_done);
  hung_up_ = steady_clock::now();
}

bool EnetTransport::is_hanging_up() const {
  if (steady_clock::now() - hung_up_ > longest_goodbye) return false;
  return std::ranges::any_of(peers_of(host_), [](const ENetPeer& peer) {
    return peer.state == ENET_PEER_STATE_DISCONNECT_LATER || peer.state == ENET_PEER_STATE_DISCONNECTING;
  });
}

void EnetTransport::wait(std::chrono::nanoseconds least, std::chrono::milliseconds patience) {
  std::this_thread::sleep_for(least);
  // ENet's own wait goes on until an event, but an acknowledgement is reason enough to send more.
  enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
  if (patience.count() > 0) {
    enet_socket_wait(host_->socket, &condition,
                     static_cast<enet_uint32>(std::min(patience, tending_interval / 2).count()));
  }
}

std::vector<Transport::Event> EnetTransport::receive() {
  std::vector<Event> events;
  std::size_t received = service(events);
  // While bulk is coming in, a moment's wait lets one commit take a whole window of it.
  for (std::size_t last = received; last >= limits::packet_bytes / 2 && received < limits::credit_bytes;) {
    flush();
    last = 0;
    for (const auto until = steady_clock::now() + std::chrono::milliseconds(2);
         last == 0 && steady_clock::now() < until;) {
      wait({}, std::chrono::milliseconds(1));
      last = service(events);
    }
    received += last;
  }
  return events;
}

std::size_t EnetTransport::service(std::vector<Event>& events) {
  const std::size_t earlier = events.size();
  ENetEvent event;
  // A service stops after 256 datagrams, or at a line that opens or ends. The bound is for a flood.
  for (std::size_t services = 0; services <= lines_.size() / 64; ++services) {
    if (services > 0 && !has_datagram(host_)) break;
    // Each walks all lines, so the events that it leaves queued are taken without another.
    for (int status = enet_host_service(host_, &event, 0); status > 0;
         status = enet_host_check_events(host_, &event)) {
      take(event, events);
    }
  }
  after_sending();
  tend_lines();
  std::size_t bytes = 0;
  for (const Event& added : std::span(events).subspan(earlier)) bytes += added.packet.size();
  return bytes;
}

void EnetTransport::take(const ENetEvent& event, std::vector<Event>& events) {
  ENetPeer& peer = *event.peer;
  const Line line{peer.incomingPeerID};
  LineState& state = lines_[peer.incomingPeerID];
  if (event.type == ENET_EVENT_TYPE_RECEIVE) {
    const ENetPacket& packet = *event.packet;
    if (state.open)
      events.push_back(
          {Event::Kind::packet, line, Bytes(reinterpret_cast<const char*>(packet.data), packet.dataLength)});
    enet_packet_destroy(event.packet);
  } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
    peer.data = nullptr;
    const Event::Kind kind = event.data == reason_done      ? Event::Kind::hung_up
                             : event.data == reason_crowded ? Event::Kind::turned_away
                             : event.data == reason_full    ? Event::Kind::full
                                                            : Event::Kind::lost;
    if (std::exchange(state.open, false)) events.push_back({kind, line});
  } else if (state.open) {
    tune(peer);
  } else {
    if (unfinished_from(host_, peer.address.host, ENET_PEER_STATE_CONNECTED) >
        limits::handshakes_per_address) {
      return enet_peer_disconnect_now(&peer, reason_crowded);
    }
    if (!has_room_for(peer.address.host)) return enet_peer_disconnect_now(&peer, reason_full);
    tune(peer);
    state.open = true;
    events.push_back({Event::Kind::called, line});
  }
}

bool EnetTransport::has_room_for(std::uint32_t host) const {
  std::size_t in_all = 0;
  std::size_t from_there = 0;
  for (const ENetPeer& peer : peers_of(host_)) {
    if (!lines_[peer.incomingPeerID].open) continue;
    ++in_all;
    from_there += peer.address.host == host ? 1 : 0;
  }
  return in_all < options_.lines && from_there < options_.lines_per_address;
}

// Frees the lines of callers who never answered, and of peers who do not let us hang up.
void EnetTransport::tend_lines() {
  const auto now = steady_clock::now();
  if (now - tended_ < tending_interval) return;
  tended_ = now;
  for (ENetPeer& peer : peers_of(host_)) {
    LineState& state = lines_[peer.incomingPeerID];
    const bool is_stray = !state.open && peer.state != ENET_PEER_STATE_DISCONNECTED;
    if (std::exchange(state.connect_id, peer.connectID) != peer.connectID || !is_stray)
      state.stray_since = now;
    if (now - state.stray_since > limits::handshake_time) enet_peer_disconnect_now(&peer, reason_done);
  }
}

void EnetTransport::after_sending() {
  traffic_.bytes_sent += std::exchange(host_->totalSentData, 0);
  traffic_.bytes_received += std::exchange(host_->totalReceivedData, 0);
  // On a local network ENet would send a whole window again after a millisecond or two, which is less than
  // the other side needs for one commit. Like TCP, this puts a floor under that time. ENet also doubles it
  // without end, so that a short gap in the Wi-Fi would silence a line for as long again.
  for (ENetPeer& peer : peers_of(host_)) {
    const enet_uint32 longest_ms = std::max(longest_resend_ms, 2 * peer.roundTripTime);
    ENetList& unanswered = peer.sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(&unanswered); at != enet_list_end(&unanswered);
         at = at->next) {
      auto& command = *reinterpret_cast<ENetOutgoingCommand*>(at);
      command.roundTripTimeout = std::clamp(command.roundTripTimeout, shortest_resend_ms, longest_ms);
    }
  }
}

}  // namespace mythtrail::sync
