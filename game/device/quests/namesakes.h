// Which published quest a new version is a version of. A group may have several with one id, each by another
// author.
#pragma once

#include "game/device/device.h"
#include "game/device/quests/quest_types.h"

namespace mythtrail::device {

// What publishing a quest with `id` makes a version of when nobody can be asked: see Workshop::publish.
Result<QuestRef> quest_meant(sync::Replica& replica, const GroupId& group, const std::string& id);

// A quest that a draft would replace.
struct Predecessor {
  QuestRef ref;
  PlayerId last_publisher;
  // It is a plain member's, who would stay its author and read its codes and runs. Only a leader who has been
  // told so should replace it.
  bool is_a_members = false;
};

// The same for a player who can be asked, so also one of several, or a plain member's. Empty if the quest
// would be new.
Result<std::optional<Predecessor>> predecessor(Device& device, const GroupId& group, const std::string& id);

}  // namespace mythtrail::device
