#include "sync/net/enet/enet_transport.h"

#include <set>
#include <thread>
#include <utility>

#include "sync/limits.h"
#include "sync/net/enet/alarm.h"
#include "sync/net/enet/enet_line.h"
#include "sync/net/enet/strangers.h"

namespace mythtrail::sync {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

// Why a peer disconnects. A connection that times out reports the first.
constexpr enet_uint32 reason_lost = 0;
constexpr enet_uint32 reason_done = 1;
constexpr enet_uint32 reason_crowded = 2;
constexpr enet_uint32 reason_full = 3;

// ENet ignores a call when it has no line free, and the caller would not learn why.
constexpr std::size_t lines_for_refusing = 16;

constexpr enet_uint32 datagram_bytes = 1392;  // The most that a WireGuard tunnel carries unfragmented.
constexpr enet_uint32 resend_ms = 250;        // Unless the way there and back is that long.
constexpr enet_uint32 ping_interval_ms = 5000;
// While bulk moves, turns are this far apart, and not one for each datagram.
constexpr milliseconds gathering_time{2};
constexpr milliseconds tending_interval{100};
constexpr milliseconds longest_goodbye{500};

// For calls, first packets and pings. On a local network ENet would repeat them after a millisecond or two,
// which is less than the other side needs for one commit. It also doubles that time without end, so that a
// short gap in the Wi-Fi would silence a line for as long again.
void bound_resend_times(ENetPeer& peer) {
  peer.roundTripTimeVariance = std::max(peer.roundTripTimeVariance, resend_ms / 4);
  const bool is_measured = peer.state >= ENET_PEER_STATE_CONNECTED;
  const enet_uint32 longest_ms = std::max(resend_ms, is_measured ? 2 * peer.roundTripTime : 0);
  ENetList& unanswered = peer.sentReliableCommands;
  for (ENetListIterator at = enet_list_begin(&unanswered); at != enet_list_end(&unanswered); at = at->next) {
    auto& command = *reinterpret_cast<ENetOutgoingCommand*>(at);
    command.roundTripTimeout = std::min(command.roundTripTimeout, longest_ms);
    peer.nextTimeout = std::min(peer.nextTimeout, command.sentTime + command.roundTripTimeout);
  }
}

void tune(ENetPeer& peer) {
  enet_peer_ping_interval(&peer, ping_interval_ms);
  enet_peer_timeout(&peer, 0, 10'000, 20'000);
  bound_resend_times(peer);
}

Transport::Event::Kind end_for(enet_uint32 reason) {
  using enum Transport::Event::Kind;
  return reason == reason_done      ? hung_up
         : reason == reason_crowded ? turned_away
         : reason == reason_full    ? full
                                    : lost;
}

class EnetTransport final : public Transport {
 public:
  EnetTransport(ENetHost* host, const TransportOptions& options)
      : host_(host), lines_(host->peerCount), options_(options), alarm_(static_cast<int>(host->socket)) {}
  ~EnetTransport() override;
  EnetTransport(const EnetTransport&) = delete;
  EnetTransport& operator=(const EnetTransport&) = delete;

  [[nodiscard]] Address address() const override { return {host_->address.host, host_->address.port}; }
  [[nodiscard]] Address address_of(Line line) const override;
  [[nodiscard]] Traffic traffic() const override { return traffic_; }
  Result<Line> dial(const Address& peer) override;
  bool answer_calls(bool on) override;
  void trust(Line line) override;
  [[nodiscard]] bool is_ready(Line line) const override;
  void send(Line line, ByteView packet) override;
  void flush() override;
  std::vector<Event> receive() override;
  void hang_up(Line line) override;
  [[nodiscard]] bool is_hanging_up() const override;
  void wait(std::chrono::nanoseconds least, milliseconds patience) override;
  [[nodiscard]] int socket() const override { return alarm_.descriptor(); }

 private:
  struct LineState {
    bool open = false;                  // The caller knows of it, and has not hung up.
    std::unique_ptr<EnetLine> carrier;  // From the answer until all that was sent has arrived.
    enet_uint32 connect_id = 0;
    steady_clock::time_point stray_since;
    steady_clock::time_point dialled_at;
  };

  [[nodiscard]] ENetPeer& peer_of(Line line) const { return host_->peers[static_cast<std::size_t>(line)]; }
  [[nodiscard]] const LineState& state_of(Line line) const { return lines_[static_cast<std::size_t>(line)]; }
  LineState& state_of(Line line) { return lines_[static_cast<std::size_t>(line)]; }

  void service(std::vector<Event>& events);
  void take_call(Line line, std::vector<Event>& events);
  void take_packet(Line line, const ENetPacket& packet, std::vector<Event>& events);
  void end(Line line, Event::Kind kind, std::vector<Event>& events);
  void cut_off(Line line, std::vector<Event>& events);
  [[nodiscard]] bool has_room_for(std::uint32_t host) const;

  void send_what_is_due(stream::Urge urge);
  void tend_lines(std::vector<Event>& events);
  void shed_held_bytes(std::vector<Event>& events);

  ENetHost* host_;
  std::vector<LineState> lines_;
  std::set<Line> busy_;  // Those that owe their peer something, or hold bytes. A turn visits no other.
  TransportOptions options_;
  Traffic traffic_;
  Alarm alarm_;
  Alarm::Time next_turn_;
  steady_clock::time_point received_;
  steady_clock::time_point gathers_until_;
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
  host->maximumWaitingData = limits::mib / 2;  // A service reads up to 256 datagrams.
  host->intercept = listen ? drop_calls_from_crowd : drop_all_calls;
  enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, 4 * limits::mib);
  enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, 4 * limits::mib);
  return std::make_unique<EnetTransport>(host, options);
}

EnetTransport::~EnetTransport() {
  for (std::vector<Event> unheard; is_hanging_up(); unheard.clear()) {
    flush();
    wait({}, milliseconds(5));
    service(unheard);
  }
  for (ENetPeer& peer : peers_of(host_)) enet_peer_disconnect_now(&peer, reason_done);
  enet_host_destroy(host_);
}

Address EnetTransport::address_of(Line line) const {
  const ENetAddress& address = peer_of(line).address;
  return {address.host, address.port};
}

Result<Line> EnetTransport::dial(const Address& peer) {
  const ENetAddress address{peer.host, peer.port};
  ENetPeer* called = enet_host_connect(host_, &address, 1, 0);
  if (called == nullptr) return fail(ErrorCode::limit, "All {} connections are in use.", lines_.size());
  count_as_stranger(*called, false);
  const Line line{called->incomingPeerID};
  state_of(line) = {.open = true, .dialled_at = steady_clock::now()};
  return line;
}

bool EnetTransport::answer_calls(bool on) {
  host_->intercept = on ? drop_calls_from_crowd : drop_all_calls;
  return true;
}

void EnetTransport::trust(Line line) {
  if (!state_of(line).open) return;  // Its last packet and its end came together.
  count_as_stranger(peer_of(line), false);
  if (const auto& carrier = state_of(line).carrier) carrier->trust();
}

bool EnetTransport::is_ready(Line line) const {
  const auto& carrier = state_of(line).carrier;
  if (!carrier) return false;
  const std::size_t share = std::clamp(limits::backlog_bytes / 2 / (busy_.size() + 1), limits::packet_bytes,
                                       limits::most_credit_bytes);
  const stream::Sender& sender = carrier->stream().sender();
  return sender.wants_more() && sender.held_bytes() < share;
}

void EnetTransport::send(Line line, ByteView packet) {
  const auto& carrier = state_of(line).carrier;
  if (!carrier) return;
  carrier->send(packet, steady_clock::now());
  busy_.insert(line);
}

void EnetTransport::send_what_is_due(stream::Urge urge) {
  const auto now = steady_clock::now();
  next_turn_.reset();
  std::erase_if(busy_, [&](Line line) {
    auto& carrier = state_of(line).carrier;
    if (!carrier) return true;
    carrier->work(urge, now);
    if (carrier->take_sign_of_bulk()) gathers_until_ = received_ + gathering_time;
    const stream::Stream& stream = carrier->stream();
    if (const Alarm::Time turn = stream.sender().next_turn())
      next_turn_ = std::min(*turn, next_turn_.value_or(*turn));
    if (state_of(line).open || !stream.is_at_rest()) return stream.is_at_rest() && stream.held_bytes() == 0;
    carrier.reset();
    enet_peer_disconnect_later(&peer_of(line), reason_done);
    return true;
  });
}

void EnetTransport::flush() {
  send_what_is_due(stream::Urge::everything);
  enet_host_flush(host_);
  traffic_.bytes_sent += std::exchange(host_->totalSentData, 0);
  traffic_.bytes_received += std::exchange(host_->totalReceivedData, 0);
  if (steady_clock::now() < gathers_until_) {
    alarm_.set(next_turn_ = gathers_until_, Alarm::Socket::ignored);
  } else {
    alarm_.set(next_turn_, Alarm::Socket::heard);
  }
}

void EnetTransport::hang_up(Line line) {
  LineState& state = state_of(line);
  state.open = false;
  count_as_stranger(peer_of(line), true);
  hung_up_ = state.stray_since = steady_clock::now();
  if (state.carrier) {
    busy_.insert(line);
  } else {
    enet_peer_disconnect_later(&peer_of(line), reason_done);
  }
}

bool EnetTransport::is_hanging_up() const {
  if (steady_clock::now() - hung_up_ > longest_goodbye) return false;
  return std::ranges::any_of(peers_of(host_), [this](const ENetPeer& peer) {
    const LineState& state = lines_[peer.incomingPeerID];
    return (state.carrier && !state.open) || peer.state == ENET_PEER_STATE_DISCONNECT_LATER ||
           peer.state == ENET_PEER_STATE_DISCONNECTING;
  });
}

void EnetTransport::wait(std::chrono::nanoseconds least, milliseconds patience) {
  std::this_thread::sleep_for(least);
  if (patience.count() > 0) std::this_thread::sleep_until(gathers_until_);
  patience = std::min(patience, tending_interval / 2);
  if (next_turn_)
    patience = std::min(patience, std::chrono::ceil<milliseconds>(*next_turn_ - steady_clock::now()));
  // ENet's own wait goes on until an event, but an acknowledgement is reason enough to send more.
  enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
  if (patience.count() > 0)
    enet_socket_wait(host_->socket, &condition, static_cast<enet_uint32>(patience.count()));
}

std::vector<Transport::Event> EnetTransport::receive() {
  std::vector<Event> events;
  received_ = steady_clock::now();
  service(events);
  send_what_is_due(stream::Urge::bulk);
  tend_lines(events);
  shed_held_bytes(events);
  return events;
}

void EnetTransport::service(std::vector<Event>& events) {
  ENetEvent event;
  // A service stops after 256 datagrams, or at a line that opens or ends. The bound is for a flood.
  for (std::size_t services = 0; services <= 1 + lines_.size() / 64; ++services) {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    if (services > 0 &&
        (enet_socket_wait(host_->socket, &condition, 0) != 0 || condition == ENET_SOCKET_WAIT_NONE))
      break;
    // Each walks all lines, so the events that it leaves queued are taken without another.
    for (int status = enet_host_service(host_, &event, 0); status > 0;
         status = enet_host_check_events(host_, &event)) {
      const Line line{event.peer->incomingPeerID};
      if (event.type == ENET_EVENT_TYPE_CONNECT) {
        take_call(line, events);
      } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
        end(line, end_for(event.data), events);
      } else {
        take_packet(line, *event.packet, events);
        enet_packet_destroy(event.packet);
      }
    }
  }
}

// It is the answer to this side's call, if the line is open already.
void EnetTransport::take_call(Line line, std::vector<Event>& events) {
  ENetPeer& peer = peer_of(line);
  LineState& state = state_of(line);
  if (state.open) {
    // ENet does not time a call, and would go on assuming half a second.
    const auto waited = std::chrono::ceil<milliseconds>(steady_clock::now() - state.dialled_at);
    peer.roundTripTime = std::min<enet_uint32>(waited.count(), resend_ms);
  } else {
    if (strangers_at(host_, peer.address.host, ENET_PEER_STATE_CONNECTED) > limits::handshakes_per_address)
      return enet_peer_disconnect_now(&peer, reason_crowded);
    if (!has_room_for(peer.address.host)) return enet_peer_disconnect_now(&peer, reason_full);
    state.open = true;
    events.push_back({Event::Kind::called, line});
  }
  tune(peer);
  state.carrier = std::make_unique<EnetLine>(peer);
}

void EnetTransport::take_packet(Line line, const ENetPacket& packet, std::vector<Event>& events) {
  const LineState& state = state_of(line);
  if (!state.carrier) return;
  std::vector<Bytes> packets;
  if (!state.carrier->take(packet, steady_clock::now(), packets)) return cut_off(line, events);
  busy_.insert(line);
  if (!state.open) return;
  for (Bytes& whole : packets) events.push_back({Event::Kind::packet, line, std::move(whole)});
}

void EnetTransport::end(Line line, Event::Kind kind, std::vector<Event>& events) {
  count_as_stranger(peer_of(line), true);
  LineState& state = state_of(line);
  state.carrier.reset();
  if (std::exchange(state.open, false)) events.push_back({kind, line});
}

void EnetTransport::cut_off(Line line, std::vector<Event>& events) {
  enet_peer_disconnect_now(&peer_of(line), reason_lost);
  end(line, Event::Kind::lost, events);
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

// Frees the lines of callers who never answered, of peers who do not let us hang up, and of those who
// acknowledge nothing.
void EnetTransport::tend_lines(std::vector<Event>& events) {
  const auto now = steady_clock::now();
  if (now - tended_ < tending_interval) return;
  tended_ = now;
  for (ENetPeer& peer : peers_of(host_)) {
    const Line line{peer.incomingPeerID};
    LineState& state = state_of(line);
    const bool is_stray = !state.open && peer.state != ENET_PEER_STATE_DISCONNECTED;
    if (std::exchange(state.connect_id, peer.connectID) != peer.connectID || !is_stray)
      state.stray_since = now;
    if (now - state.stray_since > limits::handshake_time) {
      enet_peer_disconnect_now(&peer, reason_done);
      state.carrier.reset();
    }
    if (peer.state != ENET_PEER_STATE_DISCONNECTED) bound_resend_times(peer);
    if (state.carrier && state.carrier->stream().sender().has_given_up(now)) cut_off(line, events);
  }
}

// An honest peer's line holds little more than its share, so the one that holds most is the culprit's.
void EnetTransport::shed_held_bytes(std::vector<Event>& events) {
  const auto held_by = [this](Line line) {
    const auto& carrier = state_of(line).carrier;
    return carrier ? carrier->stream().held_bytes() : 0;
  };
  std::size_t total = 0;
  for (const Line line : busy_) total += held_by(line);
  while (total > limits::backlog_bytes) {
    const Line worst = std::ranges::max(busy_, {}, held_by);
    total -= held_by(worst);
    cut_off(worst, events);
  }
}

}  // namespace mythtrail::sync
