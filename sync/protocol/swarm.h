// A class that joins at once forms a chain, so that the teacher's device sends the quest about once.
//
// Whoever has much to fetch from a device on the local network asks it who else does. It names the one who
// asked before, and that one passes each chunk on as it comes. The device itself refuses nobody, so where
// pupils cannot reach each other, all goes on as if there were no chain.
#pragma once

#include <vector>

#include "sync/protocol/follower.h"

namespace mythtrail::sync {

class Swarm {
 public:
  // A relay refers nobody: it is on a wire, and is there to carry the load.
  Swarm(Connections& connections, bool refers) : connections_(connections), refers_(refers) {}

  // Where a caller on the local network is, in the words of whoever dials. Only such callers are referred,
  // and only to each other.
  void locate(ConnectionId caller, std::string address);

  // Fetches the blobs of `source` through whomever that refers it to. It replaces the earlier follower.
  Follower& fetch_with_others(ConnectionId source) { return follower_.emplace(connections_, source); }
  void fetch_alone() { follower_.reset(); }

  // Due after all exchanges have spoken.
  void work(Instant now);

 private:
  void answer_seek(ConnectionId caller);
  void tell_least_pace(Instant now);

  Connections& connections_;
  bool refers_;
  std::map<ConnectionId, std::string> addresses_;
  std::vector<ConnectionId>
      chain_;  // By their first Seek. Each is sent to an earlier one, so it has no loop.
  Instant measured_at_;
  std::uint64_t best_pace_ = 0;  // In bytes a second, to all of the chain together.
  std::optional<Follower> follower_;
};

}  // namespace mythtrail::sync
