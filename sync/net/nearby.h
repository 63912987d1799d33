// Keeps a switchboard connected to its neighbours.
#pragma once

#include "sync/net/neighbourhood.h"
#include "sync/net/switchboard.h"

namespace mythtrail::sync {

class Nearby {
 public:
  Nearby(Replica& replica, Switchboard& switchboard, Beacon beacon)
      : replica_(replica), switchboard_(switchboard), beacon_(std::move(beacon)) {}

  void poll(const Switchboard::Statuses& ended, Instant now);

 private:
  void notice_own_groups();
  void rewire(Instant now);

  Replica& replica_;
  Switchboard& switchboard_;
  Beacon beacon_;
  Neighbourhood neighbourhood_;
  std::vector<SpaceId> groups_;
  Instant rewired_;
};

}  // namespace mythtrail::sync
