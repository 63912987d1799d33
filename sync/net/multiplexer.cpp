#include "sync/net/multiplexer.h"

#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

using EventKind = Transport::Event::Kind;

std::optional<Error> cause_of_end(EventKind kind, const std::string& peer) {
  switch (kind) {
    case EventKind::turned_away:
      return Error{ErrorCode::limit, tr("{} has {} unfinished connections from this address, which is its "
                                        "limit. Try again in a few seconds.",
                                        peer, limits::handshakes_per_address)};
    case EventKind::full:
      return Error{ErrorCode::limit, tr("{} has as many connections as it takes, in all or from this "
                                        "address. Try again later, and tell whoever runs it.",
                                        peer)};
    case EventKind::lost:
      return Error{ErrorCode::unreachable,
                   tr("The connection to {} was lost. What was stored is kept.", peer)};
    default:
      return std::nullopt;
  }
}

}  // namespace

Multiplexer::Multiplexer(Replica& replica, std::unique_ptr<Transport> transport, HouseRules rules)
    : transport_(std::move(transport)), node_(replica, std::move(rules)) {}

Multiplexer::~Multiplexer() {
  if (node_.lines().has_work()) work_and_send(turn_began_);
  for (const auto& [line, id] : connections_) transport_->hang_up(line);
  for (const auto& [id, wire] : wires_) node_.forget(id);
}

Result<ConnectionId> Multiplexer::dial(const Address& peer, Call call, Instant now) {
  if (peer.port == 0)
    return fail(ErrorCode::invalid, "Nothing listens on port 0. Give the port that the other side shows.");
  const bool found_nearby = call.address.empty();
  MT_ASSIGN(const ConnectionId id, node_.dial(std::move(call), now));
  const Result<Line> line = transport_->dial(peer);
  if (!line) {
    node_.forget(id);
    return fail(line.error());
  }
  wires_[id] = {peer, transport_->name_of(peer), found_nearby, true, *line};
  connections_[*line] = id;
  transport_->flush();
  return id;
}

void Multiplexer::hang_up(ConnectionId id) {
  node_.hang_up(id);
}

// A turn ends in one commit, however little has come. So the more connections there are, the more is left to
// gather for it: 10 ms with a thousand or more, and nothing to speak of with a few.
void Multiplexer::wait(std::chrono::milliseconds patience) {
  constexpr std::chrono::microseconds time_per_connection{10};
  constexpr std::chrono::microseconds longest_gathering{10'000};
  const Instant now = std::chrono::steady_clock::now();
  const auto gathering =
      turn_began_ +
      std::min<std::chrono::microseconds>(time_per_connection * std::ssize(wires_), longest_gathering) - now;
  transport_->wait(std::min<std::chrono::nanoseconds>(patience, gathering),
                   node_.has_work(now) ? std::chrono::milliseconds(0) : patience);
}

Multiplexer::Statuses Multiplexer::work(Instant now) {
  turn_began_ = now;
  for (const Transport::Event& event : transport_->receive()) take(event, now);
  return work_and_send(now);
}

void Multiplexer::take(const Transport::Event& event, Instant now) {
  if (event.kind == EventKind::called) {
    const Address caller = transport_->address_of(event.line);
    const ConnectionId id = connections_[event.line] =
        node_.accept(now, caller.is_private() ? Origin::local_network : Origin::internet);
    if (caller.is_private()) node_.swarm().locate(id, caller.text());
    wires_[id] = {.address = caller, .name = transport_->name_of(caller), .line = event.line};
    return;
  }
  const ConnectionId id = connections_.at(event.line);
  if (event.kind == EventKind::packet) {
    node_.receive(id, event.packet, now);
    if (node_.phase(id) == Phase::syncing) transport_->trust(event.line);
  } else {
    node_.close(id, cause_of_end(event.kind, wires_.at(id).name));
    wires_.at(id).line.reset();
    connections_.erase(event.line);
  }
}

Multiplexer::Statuses Multiplexer::work_and_send(Instant now) {
  node_.work(now);

  Statuses ended;
  for (const ConnectionId id : node_.awake()) {
    const Wire& wire = wires_.at(id);
    while (wire.line && transport_->is_ready(*wire.line)) {
      const auto packet = node_.next_packet(id);
      if (!packet) break;
      transport_->send(*wire.line, *packet);
    }
    if (node_.phase(id) == Phase::ended) ended[id] = status_of(id, wire);
  }
  for (const auto& [id, status] : ended) {
    if (const auto line = wires_.extract(id).mapped().line) {
      transport_->hang_up(*line);
      connections_.erase(*line);
    }
    node_.forget(id);
  }
  transport_->flush();
  return ended;
}

Multiplexer::Statuses Multiplexer::statuses() const {
  Statuses all;
  for (const auto& [id, wire] : wires_) all[id] = status_of(id, wire);
  return all;
}

PeerStatus Multiplexer::status_of(ConnectionId id, const Wire& wire) const {
  return {wire.address, wire.found_nearby, wire.dialled, node_.progress(id), wire.name};
}

}  // namespace mythtrail::sync
