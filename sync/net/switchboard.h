// Joins the protocol to the transport, and tells it the time.
#pragma once

#include "sync/net/endpoint.h"
#include "sync/net/transport.h"
#include "sync/protocol/node.h"

namespace mythtrail::sync {

class Switchboard {
 public:
  Switchboard(Replica& replica, Transport transport, HouseRules rules = {});
  ~Switchboard();  // Takes a moment to say goodbye.

  Result<ConnectionId> dial(const Address& peer, Call call);
  // It ends with the next poll().
  void hang_up(ConnectionId id);

  using Statuses = std::map<ConnectionId, PeerStatus>;

  // Returns the connections that ended.
  Statuses poll(std::chrono::milliseconds patience);

  [[nodiscard]] Statuses statuses() const;
  [[nodiscard]] Node& node() { return node_; }
  [[nodiscard]] const Transport& transport() const { return transport_; }

  // Hangs up on everyone, and waits briefly for them to have heard all.
  void close();

 private:
  struct Wire {
    Address address;
    bool found_nearby = false;
    bool dialled = false;
    std::optional<Line> line;  // Until the transport has ended it.
  };

  void wait_for_turn(std::chrono::milliseconds patience);
  // Returns the number of bytes received.
  std::size_t receive(std::chrono::milliseconds patience);
  Statuses work_and_send();
  [[nodiscard]] PeerStatus status_of(ConnectionId id, const Wire& wire) const;

  Transport transport_;
  Node node_;
  std::map<ConnectionId, Wire> wires_;
  std::map<Line, ConnectionId> connections_;
  Instant turn_began_;
};

}  // namespace mythtrail::sync
