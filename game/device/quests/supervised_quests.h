// The quests that a player looks after.
#pragma once

#include "game/device/device.h"
#include "game/device/quests/quest_types.h"

namespace mythtrail::device {

// The published quests whose keys and codes this player may see, by title: their own, and all in the groups
// that they lead.
Result<std::vector<QuestListing>> supervised_quests(Device& device);

// Who published the version that new runs play: its author, or a leader who fixed it.
Result<PlayerId> last_publisher(Device& device, const QuestRef& ref);

}  // namespace mythtrail::device
