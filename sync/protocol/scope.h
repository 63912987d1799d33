// What two replicas may tell each other.
#pragma once

#include "sync/store/space.h"

namespace mythtrail::sync {

class Store;

// The other side, as far as this one believes it.
struct Counterpart {
  PlayerId key;
  bool relay = false;        // It says so, and was dialled by address or is known.
  bool known_relay = false;  // And its key is pinned here.
  Bytes token;
};

// Whether `peer` may have all of the group.
[[nodiscard]] bool may_give(const Store& store, const Counterpart& peer, const Roster& roster);

// Whether it is worth listening to about the group. A relay that was not added is heard, but told nothing.
[[nodiscard]] bool may_take(const Store& store, const Counterpart& peer, const Roster& roster);

// The spaces that an exchange brings level: the shared groups and their members' homes.
class Scope {
 public:
  Scope() = default;
  Scope(const Store& store, const Counterpart& peer, std::span<const SpacePtr> shared_groups);

  [[nodiscard]] bool empty() const { return groups_.empty() && homes_.empty() && !every_home_; }
  // False if data only comes this way.
  [[nodiscard]] bool gives() const { return gives_; }

  [[nodiscard]] bool has_logs(const SpaceId& space, bool is_home) const;
  [[nodiscard]] bool has_logs(const Space& space) const {
    return has_logs(space.id, space.home_of.has_value());
  }
  // A home's blobs go only to its player's devices and relays.
  [[nodiscard]] bool has_blobs(const SpaceId& space, bool is_home) const;
  [[nodiscard]] bool has_blobs(const Space& space) const {
    return has_blobs(space.id, space.home_of.has_value());
  }

  [[nodiscard]] const std::set<SpaceId>& groups() const { return groups_; }
  // Those that are stored here.
  [[nodiscard]] std::vector<SpacePtr> spaces(Store& store) const;

  bool operator==(const Scope&) const = default;

 private:
  std::set<SpaceId> groups_;
  std::set<SpaceId> homes_;
  std::optional<SpaceId> home_with_blobs_;
  bool every_home_ = false;  // Between relays.
  bool gives_ = false;
};

}  // namespace mythtrail::sync
