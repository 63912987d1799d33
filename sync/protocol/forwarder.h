// What a relay, or a device that listens, does for those who are connected at the same time: it tells the
// members of each group of one another, and carries the private lines between them.
#pragma once

#include "sync/protocol/connection.h"

namespace mythtrail::sync {

class Forwarder {
 public:
  Forwarder(const PlayerId& host, const Connections& connections) : host_(host), connections_(connections) {}

  // For each connection on which something may have happened, after the exchanges have spoken, when they know
  // who is in which group.
  void work(const std::vector<ConnectionId>& awake);
  // The connection has ended.
  void see_off(ConnectionId id);

 private:
  struct Guest {
    PlayerId player;
    std::set<SpaceId> groups;
  };
  // A line as one of its two connections knows it.
  using Leg = std::pair<ConnectionId, std::uint64_t>;
  struct Route {
    ConnectionId to{};
    bool is_callers = false;
  };

  // Null once it has ended.
  [[nodiscard]] LineFrames* frames_of(ConnectionId id) const { return connections_.at(id)->line_frames(); }
  void seat(ConnectionId id, Guest& guest, const std::set<SpaceId>& groups);
  void tell_group(const SpaceId& group, const PlayerId& player, bool came);

  void forward(ConnectionId from, pb::LinePacket packet);
  pb::LinePacket::End connect(ConnectionId from, std::uint64_t line, const PlayerId& callee);
  // Ends it with a word to the other side.
  void cut(Leg leg, pb::LinePacket::End why);
  [[nodiscard]] std::vector<std::pair<Leg, Route>> routes_of(ConnectionId id) const;

  PlayerId host_;
  const Connections& connections_;
  std::map<ConnectionId, Guest> guests_;
  std::map<SpaceId, std::map<PlayerId, std::set<ConnectionId>>> present_;
  std::map<Leg, Route> routes_;
};

}  // namespace mythtrail::sync
