// Which duplicates may prune a connection.
//
// One change that goes round a ring meets itself at one connection. Two that do so at once meet themselves at
// two, and pruning both would cut the tree. So of the changes that are under way together only one prunes:
// that with the lowest hash, on which all devices agree without a word.
#pragma once

#include <deque>
#include <map>

#include "sync/protocol/terms.h"

namespace mythtrail::sync {

class PruningRule {
 public:
  // For each new head here, wherever it came from.
  void note(const SpaceId& space, const Hash& head, Instant now);
  [[nodiscard]] bool may_prune(const SpaceId& space, const Hash& duplicate, Instant now) const;

 private:
  struct Arrival {
    Hash head;
    Instant time;
  };

  // Only those that no later one undercuts, so they rise in both time and hash.
  std::map<SpaceId, std::deque<Arrival>> recent_;
};

}  // namespace mythtrail::sync
