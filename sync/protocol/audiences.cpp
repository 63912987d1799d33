#include "sync/protocol/audiences.h"

#include "sync/store/groups.h"

namespace mythtrail::sync {

void Audiences::follow(ConnectionId id, std::set<SpaceId> spaces) {
  remove(id);
  for (const SpaceId& space : spaces) followers_[space].insert(id);
  followed_[id] = std::move(spaces);
}

void Audiences::remove(ConnectionId id) {
  const auto followed = followed_.extract(id);
  if (!followed) return;
  for (const SpaceId& space : followed.mapped()) {
    const auto followers = followers_.find(space);
    followers->second.erase(id);
    if (followers->second.empty()) followers_.erase(followers);
  }
}

std::vector<ConnectionId> Audiences::of(Store& store, const Space& space) const {
  std::vector<SpaceId> spaces = space.home_of ? groups_of(store, *space.home_of) : std::vector<SpaceId>();
  spaces.push_back(space.id);
  std::vector<ConnectionId> ids;
  for (const SpaceId& id : spaces) {
    if (const auto found = followers_.find(id); found != followers_.end())
      ids.insert(ids.end(), found->second.begin(), found->second.end());
  }
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

}  // namespace mythtrail::sync
