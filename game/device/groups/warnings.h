// What an act puts at risk and what needs the player's attention, in whole sentences that the window and the
// command line both show.
#pragma once

#include "game/device/groups/groups.h"

namespace mythtrail::device {

Result<std::string> removal_warning(Device& device, const GroupId& group, const Member& member);
Result<std::string> closing_warning(Device& device, const GroupId& group);

// Empty if no work can be lost. Another member's device does not make work safe, since they may delete the
// group too: that takes a leader's device or a relay.
Result<std::optional<std::string>> deletion_warning(Device& device, const GroupId& group);

// For a device that has found itself to be a copy.
std::string copy_warning();

}  // namespace mythtrail::device
