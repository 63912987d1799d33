// What this device's player may do in a group.
#pragma once

#include "sync/replica.h"

namespace mythtrail::device {

// They are a member, and it is not closed.
[[nodiscard]] inline bool may_write(const sync::Group& group) {
  return !group.closed && group.standing == sync::Standing::member;
}

// The same, or they are waiting to be let in, which must not stop a team in the middle of a quest.
[[nodiscard]] inline bool may_play(const sync::Group& group) {
  return may_write(group) || (!group.closed && group.standing == sync::Standing::needs_new_code);
}

// Whether the work of `player` is shown as that of somebody who was removed, on the device of `viewer`.
// Whoever waits to be let in sees their own as a member's.
[[nodiscard]] inline bool is_out(const sync::Group& group, const sync::PlayerId& player,
                                 const sync::PlayerId& viewer) {
  return player == viewer ? group.standing == sync::Standing::removed : !group.is_member(player);
}

// Whether the charter lets `player` publish quests, which also takes may_write().
[[nodiscard]] inline bool is_publisher(const sync::Group& group, const sync::PlayerId& player) {
  return group.charter.publishers == sync::Publishers::everyone || group.is_leader(player);
}

// Whether `player` may fix and print the quests of `author`, and read everybody's runs of them. Where only
// leaders publish, having written a quest gives a dismissed one no such right.
[[nodiscard]] inline bool supervises(const sync::Group& group, const sync::PlayerId& player,
                                     const sync::PlayerId& author) {
  return (player == author && is_publisher(group, player)) || group.is_leader(player);
}

// Who beside the leaders may open the runs and codes of a quest by `author` in that space.
Result<std::optional<sync::PlayerId>> further_reader(sync::Replica& replica, const sync::SpaceId& space,
                                                     const sync::PlayerId& author);

// `to_do` ends the sentence of the refusal, as in "rename a member".
Result<> check_is_leader(sync::Replica& replica, const sync::SpaceId& group, std::string_view to_do);
Result<> append_as_leader(sync::Replica& replica, const sync::SpaceId& group, sync::Kind kind,
                          ByteView payload, std::string_view to_do);

}  // namespace mythtrail::device
