#include "sync/protocol/node.h"

#include "sync/limits.h"
#include "sync/protocol/connection.h"
#include "sync/protocol/forwarder.h"
#include "sync/store/at_risk.h"
#include "sync/store/blob_repair.h"
#include "sync/store/relays.h"
#include "sync/store/store.h"

namespace mythtrail::sync {

Node::Node(Replica& replica, HouseRules rules)
    : store_(replica.store()),
      rules_(std::move(rules)),
      lines_(store_.identity().key(), connections_),
      forwarder_(std::make_unique<Forwarder>(store_.player())) {}

Node::~Node() = default;

Result<ConnectionId> Node::dial(Call call, Instant now) {
  if (call.token.size() > limits::token_bytes) {
    return fail(ErrorCode::limit, "A relay's token has {} bytes at most.", limits::token_bytes);
  }
  std::optional<PlayerId> expected;
  MT_TRY(store_.read([&] {
    for (const KnownRelay& relay : known_relays(store_)) {
      if (relay.address != call.address) continue;
      expected = relay.key;
      if (call.token.empty()) call.token = relay.token;
    }
    return Result<>();
  }));
  return add(std::move(call), expected, Origin::internet, now);
}

ConnectionId Node::accept(Instant now, Origin origin) {
  return add(std::nullopt, std::nullopt, origin, now);
}

ConnectionId Node::add(std::optional<Call> call, const std::optional<PlayerId>& expected, Origin origin,
                       Instant now) {
  const ConnectionId id{++connections_made_};
  connections_[id] =
      std::make_unique<Connection>(store_, rules_, reservations_, std::move(call), expected, origin, now);
  return id;
}

void Node::receive(ConnectionId id, ByteView packet, Instant now) {
  connections_.at(id)->receive(packet, now);
}

void Node::close(ConnectionId id, std::optional<Error> cause) {
  connections_.at(id)->close(std::move(cause));
}

void Node::hang_up(ConnectionId id) {
  connections_.at(id)->end(std::nullopt);
}

void Node::work(Instant now) {
  listen(now);
  if (!store_.is_relay()) lines_.work(now);
  speak(now);
  forwarder_->work(connections_);
  record_deliveries();
  repair_blobs_when_free(store_);
  shed_backlog();
  for (const auto& [id, connection] : connections_) connection->end_if_over(now);
}

bool Node::has_work(Instant now) const {
  if (!store_.is_relay() && lines_.has_work()) return true;
  return std::ranges::any_of(connections_, [&](const auto& entry) {
    const Exchange* exchange = entry.second->exchange();
    return exchange != nullptr && (exchange->can_listen(now) || exchange->can_send_more());
  });
}

void Node::listen(Instant now) {
  std::vector<std::pair<Connection*, Result<>>> outcomes;
  for (const auto& [id, connection] : connections_) {
    const Exchange* exchange = connection->exchange();
    if (exchange == nullptr || !exchange->can_listen(now)) continue;
    connection->mark_progress();
    outcomes.emplace_back(connection.get(), Result<>());
  }
  if (outcomes.empty()) return;

  // A refused frame has written nothing, so one peer's fault need not undo what the others sent.
  const Result<> committed = store_.write([&] {
    for (auto& [connection, outcome] : outcomes) outcome = connection->exchange()->listen(now);
    return Result<>();
  });
  for (const auto& [connection, outcome] : outcomes) {
    if (!committed) {
      connection->end_at_mark(committed.error());
    } else if (!outcome) {
      connection->end(outcome.error());
    }
  }
}

void Node::speak(Instant now) {
  std::vector<Connection*> speaking;
  std::size_t supplying = 1;
  std::size_t fetching = 1;
  for (const auto& [id, connection] : connections_) {
    if (connection->exchange() == nullptr) continue;
    speaking.push_back(connection.get());
    supplying += connection->exchange()->is_supplying() ? 1 : 0;
    fetching += connection->exchange()->is_fetching() ? 1 : 0;
  }
  if (speaking.empty()) return seen_.reset();
  const Shares shares{
      std::clamp(limits::backlog_bytes / 2 / fetching, limits::least_credit_bytes, limits::most_credit_bytes),
      std::clamp(limits::backlog_bytes / 4 / supplying, limits::least_queued_bytes,
                 limits::most_queued_bytes)};

  const Result<> read = store_.read([&] {
    const Updates updates = read_updates();
    for (Connection* connection : speaking) {
      const Result<> spoken =
          catching_storage_failure([&] { return connection->exchange()->speak(updates, shares, now); });
      if (!spoken) connection->end(spoken.error());
    }
    return Result<>();
  });
  if (read) return;
  for (Connection* connection : speaking) connection->end(read.error());
}

Updates Node::read_updates() {
  if (!seen_) seen_ = bookmark_of(store_);
  Updates updates;
  if (seen_->revision == store_.revision()) return updates;
  const Bookmark seen = *std::exchange(seen_, bookmark_of(store_));
  for (const SpaceId& id :
       store_.db().column<SpaceId>("SELECT name FROM sync_spaces WHERE revision > ?1 "
                                   "UNION ALL SELECT name FROM sync_deleted WHERE revision > ?1",
                                   seen.revision)) {
    updates.groups.push_back(store_.space(id));
  }
  updates.lost_chunks = repaired_since(store_, seen.revision);
  const auto is_live = [](const auto& entry) {
    return entry.second->exchange() && entry.second->exchange()->is_live();
  };
  if (std::ranges::any_of(connections_, is_live)) updates.novelties = novelties_since(store_, seen);
  return updates;
}

void Node::record_deliveries() {
  std::vector<Offered> confirmed;
  for (const auto& [id, connection] : connections_) {
    if (connection->exchange() == nullptr) continue;
    if (Offered offered = connection->exchange()->take_confirmed(); !offered.empty())
      confirmed.push_back(std::move(offered));
  }
  if (confirmed.empty()) return;
  // If this fails, the work only goes on showing as unsent.
  store_.write([&] {
    for (const Offered& offered : confirmed) {
      for (const auto& [space, written] : offered.written) {
        store_.db().run(
            "UPDATE sync_spaces SET delivered = min(written, ?1) WHERE name = ?2 AND delivered < ?1", written,
            space);
      }
      for (const SpaceId& group : offered.at_risk)
        mark_safe(store_, group, offered.revision, offered.left_out);
    }
    return Result<>();
  });
}

// An honest peer's backlog stays within its credit, so the largest one is the culprit's.
void Node::shed_backlog() {
  while (true) {
    std::size_t total = 0;
    Connection* worst = nullptr;
    for (const auto& [id, connection] : connections_) {
      total += connection->backlog();
      if (worst == nullptr || connection->backlog() > worst->backlog()) worst = connection.get();
    }
    if (total <= limits::backlog_bytes) return;
    worst->end(Error{
        ErrorCode::limit,
        tr("The other side sends faster than is allowed, or does not read, so the connection was ended.")});
  }
}

std::optional<Bytes> Node::next_packet(ConnectionId id) {
  return connections_.at(id)->next_packet();
}

void Node::forget(ConnectionId id) {
  connections_.erase(id);
}

Phase Node::phase(ConnectionId id) const {
  return connections_.at(id)->phase();
}

Progress Node::progress(ConnectionId id) const {
  return connections_.at(id)->progress();
}

}  // namespace mythtrail::sync
