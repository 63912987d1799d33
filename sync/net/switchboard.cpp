#include "sync/net/switchboard.h"

#include <ctime>

#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

std::optional<Error> cause_of_end(Happening kind, const Address& peer) {
  switch (kind) {
    case Happening::turned_away:
      return Error{ErrorCode::limit, tr("{} has {} unfinished connections from this address, which is its "
                                        "limit. Try again in a few seconds.",
                                        peer.text(), limits::handshakes_per_address)};
    case Happening::full:
      return Error{ErrorCode::limit, tr("{} has as many connections as it takes, in all or from this "
                                        "address. Try again later, and tell whoever runs it.",
                                        peer.text())};
    case Happening::lost:
      return Error{ErrorCode::unreachable,
                   tr("The connection to {} was lost. What was stored is kept.", peer.text())};
    default:
      return std::nullopt;
  }
}

}  // namespace

Switchboard::Switchboard(Replica& replica, Transport transport, HouseRules rules)
    : transport_(std::move(transport)), node_(replica, std::move(rules)) {}

Switchboard::~Switchboard() {
  close();
}

Result<ConnectionId> Switchboard::dial(const Address& peer, Call call) {
  if (peer.port == 0)
    return fail(ErrorCode::invalid, "Nothing listens on port 0. Give the port that the other side shows.");
  const bool found_nearby = call.address.empty();
  MT_ASSIGN(const ConnectionId id, node_.dial(std::move(call), steady_clock::now()));
  const Result<Line> line = transport_.dial(peer);
  if (!line) {
    node_.forget(id);
    return fail(line.error());
  }
  wires_[id] = {peer, found_nearby, true, *line};
  connections_[*line] = id;
  transport_.flush();
  return id;
}

void Switchboard::hang_up(ConnectionId id) {
  node_.hang_up(id);
}

Switchboard::Statuses Switchboard::poll(milliseconds patience) {
  wait_for_turn(patience);
  std::size_t received = receive(node_.has_work(steady_clock::now()) ? milliseconds(0) : patience);
  // While bulk is coming in, a moment's wait lets one commit take a whole window of it.
  for (std::size_t last = received; last >= limits::packet_bytes / 2 && received < limits::credit_bytes;) {
    transport_.flush();
    last = 0;
    for (const auto until = steady_clock::now() + milliseconds(2);
         last == 0 && steady_clock::now() < until;) {
      last = receive(milliseconds(1));
    }
    received += last;
  }
  return work_and_send();
}

// A turn visits every connection and ends in one commit, however little has come. So the more connections
// there are, the more is left to gather for it: 10 ms with a thousand, and nothing to speak of with a few.
void Switchboard::wait_for_turn(milliseconds patience) {
  constexpr std::chrono::microseconds time_per_connection{10};
  const std::chrono::nanoseconds left = std::min<steady_clock::duration>(
      patience, turn_began_ + time_per_connection * std::ssize(wires_) - steady_clock::now());
  if (const timespec pause{.tv_nsec = left.count()}; left.count() > 0) nanosleep(&pause, nullptr);
  turn_began_ = steady_clock::now();
}

std::size_t Switchboard::receive(milliseconds patience) {
  const std::vector<Transport::Event> events = transport_.exchange(patience);
  const Instant now = steady_clock::now();
  std::size_t bytes = 0;
  for (const Transport::Event& event : events) {
    if (event.kind == Happening::called) {
      const Address caller = transport_.address_of(event.line);
      const ConnectionId id = connections_[event.line] =
          node_.accept(now, caller.is_private() ? Origin::local_network : Origin::internet);
      wires_[id] = {.address = caller, .line = event.line};
      continue;
    }
    const ConnectionId id = connections_.at(event.line);
    if (event.kind == Happening::packet) {
      node_.receive(id, event.packet, now);
      bytes += event.packet.size();
      if (node_.phase(id) == Phase::syncing) transport_.trust(event.line);
    } else {
      node_.close(id, cause_of_end(event.kind, wires_.at(id).address));
      wires_.at(id).line.reset();
      connections_.erase(event.line);
    }
  }
  return bytes;
}

Switchboard::Statuses Switchboard::work_and_send() {
  node_.work(steady_clock::now());
  Statuses ended;
  for (const auto& [id, wire] : wires_) {
    while (wire.line && transport_.is_ready(*wire.line)) {
      const auto packet = node_.next_packet(id);
      if (!packet) break;
      transport_.send(*wire.line, *packet);
    }
    if (node_.phase(id) == Phase::ended) ended[id] = status_of(id, wire);
  }
  for (const auto& [id, status] : ended) {
    if (const auto line = wires_.extract(id).mapped().line) {
      transport_.hang_up(*line);
      connections_.erase(*line);
    }
    node_.forget(id);
  }
  transport_.flush();
  return ended;
}

Switchboard::Statuses Switchboard::statuses() const {
  Statuses all;
  for (const auto& [id, wire] : wires_) all[id] = status_of(id, wire);
  return all;
}

PeerStatus Switchboard::status_of(ConnectionId id, const Wire& wire) const {
  return {wire.address, wire.found_nearby, wire.dialled, node_.progress(id)};
}

void Switchboard::close() {
  if (node_.lines().has_work()) work_and_send();
  for (const auto& [line, id] : std::exchange(connections_, {})) transport_.hang_up(line);
  for (const auto& [id, wire] : std::exchange(wires_, {})) node_.forget(id);
  for (const auto until = steady_clock::now() + milliseconds(500);
       transport_.is_hanging_up() && steady_clock::now() < until;) {
    transport_.flush();
    transport_.exchange(milliseconds(5));
  }
}

}  // namespace mythtrail::sync
