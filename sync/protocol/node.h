// The sync protocol for one replica and all of its peers, with no socket and no clock: packets and the time
// go in, and packets come out. The transport must keep each connection's packets whole and in order, or end
// it.
#pragma once

#include "sync/progress.h"
#include "sync/protocol/bookmark.h"
#include "sync/protocol/private_lines.h"
#include "sync/protocol/reservations.h"
#include "sync/protocol/swarm.h"
#include "sync/replica.h"

namespace mythtrail::sync {

class Audiences;
class Forwarder;
struct FreshOffer;
struct Updates;

// It belongs to the thread of its replica, which outlives it.
class Node {
 public:
  explicit Node(Replica& replica, HouseRules rules = {});
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  ~Node();

  Result<ConnectionId> dial(Call call, Instant now);
  ConnectionId accept(Instant now, Origin origin = Origin::internet);

  // Only queues it.
  void receive(ConnectionId id, ByteView packet, Instant now);
  // The transport has lost the connection, or with no `cause` the peer has hung up.
  void close(ConnectionId id, std::optional<Error> cause = {});
  // Ends it from this side, which is no failure even in the middle of an exchange.
  void hang_up(ConnectionId id);

  // Stores what all peers have sent, in one transaction, and then prepares what there is to say. It also
  // notices what anyone else has written to the replica. Call it after receiving, and a few times a second.
  void work(Instant now);
  // Whether work() left something for its next call.
  [[nodiscard]] bool has_work(Instant now) const;

  // The only connections that can have a packet, or have ended. The others rest: they are live and level, and
  // cost work() nothing until something concerns them.
  [[nodiscard]] std::vector<ConnectionId> awake() const;

  // Once the phase is `ended`, send what this still gives, hang up, and forget the connection.
  std::optional<Bytes> next_packet(ConnectionId id);
  void forget(ConnectionId id);

  [[nodiscard]] Phase phase(ConnectionId id) const;
  [[nodiscard]] Progress progress(ConnectionId id) const;

  // Who is online, and calls to them. A relay only carries those of others.
  [[nodiscard]] PrivateLines& lines() { return lines_; }
  [[nodiscard]] Swarm& swarm() { return swarm_; }
  // Offers the peer that was dialled what has been written since. A live connection does that by itself.
  void compare_again(ConnectionId id);

 private:
  ConnectionId add(std::optional<Call> call, const std::optional<PlayerId>& expected, Origin origin,
                   Instant now);
  Connection& wake(ConnectionId id);
  void wake_all();
  void let_rest();
  // For each resting connection that they concern, its part of `updates`.
  std::map<ConnectionId, std::vector<const FreshOffer*>> wake_for(const Updates& updates);
  void listen(Instant now);
  void speak(Instant now);
  Updates read_updates();
  void record_deliveries();
  void shed_backlog();

  Store& store_;
  HouseRules rules_;
  Reservations reservations_;
  Connections connections_;
  std::map<ConnectionId, Connection*> awake_;
  std::unique_ptr<Audiences> audiences_;
  PrivateLines lines_;
  Swarm swarm_;
  std::unique_ptr<Forwarder> forwarder_;
  std::uint64_t connections_made_ = 0;
  std::optional<Bookmark> seen_;
};

}  // namespace mythtrail::sync
