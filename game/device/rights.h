// What this device's player may do in a group.
#pragma once

#include "sync/group.h"

namespace mythtrail::device {

// They are a member, and it is not closed.
[[nodiscard]] inline bool may_write(const sync::Group& group) {
  return !group.closed && group.standing == sync::Standing::member;
}

// Whether the charter lets `player` publish quests, which also takes may_write().
[[nodiscard]] inline bool is_publisher(const sync::Group& group, const sync::PlayerId& player) {
  return group.charter.publishers == sync::Publishers::everyone || group.owner == player;
}

}  // namespace mythtrail::device
