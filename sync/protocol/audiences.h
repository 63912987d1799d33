// Which connections may have to hear of a change in a space, found without visiting the others.
#pragma once

#include <set>

#include "sync/protocol/connections.h"
#include "sync/store/space.h"

namespace mythtrail::sync {

class Store;

class Audiences {
 public:
  // In place of what it followed before. Whoever follows a group also hears of its members' homes.
  void follow(ConnectionId id, std::set<SpaceId> spaces);
  void remove(ConnectionId id);

  // Sorted. It may name too many, since their scopes have the last word.
  [[nodiscard]] std::vector<ConnectionId> of(Store& store, const Space& space) const;

 private:
  std::map<ConnectionId, std::set<SpaceId>> followed_;
  std::map<SpaceId, std::set<ConnectionId>> followers_;
};

}  // namespace mythtrail::sync
