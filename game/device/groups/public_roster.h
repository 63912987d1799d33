// The roster as a whole class may see it.
#pragma once

#include "game/device/groups/roster.h"

namespace mythtrail::device {

// It holds no nickname but those in SeenNames, so a screen that draws it can give none away.
struct PublicRoster {
  RosterState roster;  // Entries with an unseen name come last, and have an empty one. Nobody is waiting.
  int unseen = 0;
  int waiting = 0;
};

Result<PublicRoster> public_roster(Device& device, const GroupId& group);

// Those whose name the public roster leaves out, by name.
Result<std::vector<Member>> unseen_members(Device& device, const GroupId& group);

}  // namespace mythtrail::device
