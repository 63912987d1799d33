#include "sync/protocol/node.h"

#include "sync/limits.h"
#include "sync/protocol/audiences.h"
#include "sync/protocol/connection.h"
#include "sync/protocol/forwarder.h"
#include "sync/store/at_risk.h"
#include "sync/store/blob_repair.h"
#include "sync/store/leaders_copies.h"
#include "sync/store/relays.h"
#include "sync/store/store.h"

namespace mythtrail::sync {

Node::Node(Replica& replica, HouseRules rules)
    : store_(replica.store()),
      rules_(std::move(rules)),
      audiences_(std::make_unique<Audiences>()),
      lines_(store_.identity().key(), connections_),
      swarm_(connections_, !store_.is_relay()),
      forwarder_(std::make_unique<Forwarder>(store_.player(), connections_)) {}

Node::~Node() = default;

Result<ConnectionId> Node::dial(Call call, Instant now) {
  if (call.token.size() > limits::token_bytes) {
    return fail(ErrorCode::limit, "A relay's token has {} bytes at most.", limits::token_bytes);
  }
  std::optional<PlayerId> expected = call.expected;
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
  connections_[id] = std::make_unique<Connection>(
      store_, rules_, reservations_, std::move(call), expected, origin, [this, id] { wake(id); }, now);
  wake(id);
  return id;
}

void Node::receive(ConnectionId id, ByteView packet, Instant now) {
  wake(id).receive(packet, now);
}

void Node::close(ConnectionId id, std::optional<Error> cause) {
  wake(id).close(std::move(cause));
}

void Node::hang_up(ConnectionId id) {
  connections_.at(id)->end(std::nullopt);
}

Connection& Node::wake(ConnectionId id) {
  const auto found = awake_.find(id);
  return *(found != awake_.end() ? found : awake_.emplace(id, connections_.at(id).get()).first)->second;
}

void Node::wake_all() {
  for (const auto& [id, connection] : connections_) awake_.emplace(id, connection.get());
}

void Node::let_rest() {
  std::erase_if(awake_, [&](const auto& entry) {
    const auto& [id, connection] = entry;
    if (!connection->can_rest()) return false;
    if (auto spaces = connection->exchange()->take_followed_spaces())
      audiences_->follow(id, std::move(*spaces));
    return true;
  });
}

std::map<ConnectionId, std::vector<const FreshOffer*>> Node::wake_for(const Updates& updates) {
  if (!updates.groups.empty() || updates.lost_chunks) wake_all();
  std::map<ConnectionId, std::vector<const FreshOffer*>> parts;
  if (awake_.size() == connections_.size()) return parts;
  for (const FreshOffer& offer : updates.offers) {
    for (const ConnectionId id : audiences_->of(store_, *offer.space)) {
      if (!awake_.contains(id)) parts[id].push_back(&offer);
    }
  }
  for (const auto& [id, offers] : parts) wake(id);
  return parts;
}

std::vector<ConnectionId> Node::awake() const {
  std::vector<ConnectionId> ids;
  ids.reserve(awake_.size());
  for (const auto& [id, connection] : awake_) ids.push_back(id);
  return ids;
}

void Node::compare_again(ConnectionId id) {
  if (Exchange* exchange = wake(id).exchange()) exchange->compare_again();
}

void Node::work(Instant now) {
  let_rest();
  listen(now);
  if (!store_.is_relay()) lines_.work(now);
  speak(now);
  swarm_.work(now);
  forwarder_->work(awake());
  record_deliveries();
  repair_blobs_when_free(store_);
  shed_backlog();
  for (const auto& [id, connection] : awake_) connection->end_if_over(now);
}

bool Node::has_work(Instant now) const {
  if (!store_.is_relay() && lines_.has_work()) return true;
  return std::ranges::any_of(awake_, [&](const auto& entry) {
    const Exchange* exchange = entry.second->exchange();
    return exchange != nullptr && (exchange->can_listen(now) || exchange->can_send_more(now));
  });
}

void Node::listen(Instant now) {
  std::vector<std::pair<Connection*, Result<>>> outcomes;
  for (const auto& [id, connection] : awake_) {
    const Exchange* exchange = connection->exchange();
    if (exchange == nullptr || !exchange->can_listen(now)) continue;
    connection->mark_progress();
    outcomes.emplace_back(connection, Result<>());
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
  bool has_exchange = awake_.size() < connections_.size();
  std::size_t supplying = 1;
  std::size_t fetching = 1;
  for (const auto& [id, connection] : awake_) {
    if (connection->exchange() == nullptr) continue;
    has_exchange = true;
    supplying += connection->exchange()->is_supplying() ? 1 : 0;
    fetching += connection->exchange()->is_fetching() ? 1 : 0;
  }
  if (!has_exchange) return seen_.reset();
  const Shares shares{
      std::clamp(limits::backlog_bytes / 2 / fetching, limits::least_credit_bytes, limits::most_credit_bytes),
      std::clamp(limits::backlog_bytes / 4 / supplying, limits::least_queued_bytes,
                 limits::most_queued_bytes)};

  const Result<> read = store_.read([&] {
    const Updates updates = read_updates();
    const auto parts = wake_for(updates);
    // The scope of one that was awake already may change in this very turn.
    std::vector<const FreshOffer*> all;
    all.reserve(updates.offers.size());
    for (const FreshOffer& offer : updates.offers) all.push_back(&offer);
    for (const auto& [id, connection] : awake_) {
      Exchange* const exchange = connection->exchange();
      if (exchange == nullptr) continue;
      const auto part = parts.find(id);
      const FreshOffers fresh = part != parts.end() ? part->second : all;
      const Result<> spoken =
          catching_storage_failure([&] { return exchange->speak(updates, fresh, shares, now); });
      if (!spoken) connection->end(spoken.error());
    }
    return Result<>();
  });
  if (read) return;
  wake_all();
  for (const auto& [id, connection] : awake_) {
    if (connection->exchange() != nullptr) connection->end(read.error());
  }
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
  if (awake_.size() < connections_.size() || std::ranges::any_of(awake_, is_live))
    updates.offers = fresh_offers_since(store_, seen);
  return updates;
}

void Node::record_deliveries() {
  std::vector<Offered> confirmed;
  for (const auto& [id, connection] : awake_) {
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
      for (const SpaceId& group : offered.led)
        note_copy_of_all(store_, group, offered.revision, offered.left_out);
    }
    return Result<>();
  });
}

// An honest peer's backlog stays within its credit, so the largest one is the culprit's.
void Node::shed_backlog() {
  while (true) {
    std::size_t total = 0;
    Connection* worst = nullptr;
    for (const auto& [id, connection] : awake_) {
      total += connection->backlog();
      if (worst == nullptr || connection->backlog() > worst->backlog()) worst = connection;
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
  forwarder_->see_off(id);
  audiences_->remove(id);
  awake_.erase(id);
  connections_.erase(id);
}

Phase Node::phase(ConnectionId id) const {
  return connections_.at(id)->phase();
}

Progress Node::progress(ConnectionId id) const {
  return connections_.at(id)->progress();
}

}  // namespace mythtrail::sync
