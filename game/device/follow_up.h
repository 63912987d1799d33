// What a device has to write because of what has reached it.
#pragma once

#include "game/device/device.h"

namespace mythtrail::device {

// Due after every sync and import. It tells new groups the player's name, and pays a run that two of the
// player's devices finished between them. Returns whether the replica has changed, so that there is more to
// send.
Result<bool> follow_up(Device& device);

}  // namespace mythtrail::device
