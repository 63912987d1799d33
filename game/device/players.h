// Giving a device a player.
#pragma once

#include "game/device/device.h"
#include "game/ports/homes.h"

namespace mythtrail::device {

// Both are refused if `home` has a player. Bad input makes nothing.
Result<Device> create_player(ports::Homes& homes, const ports::Home& home, const Profile& profile);
Result<Device> recover_player(ports::Homes& homes, const ports::Home& home, std::string_view recovery_code);

}  // namespace mythtrail::device
