#include "game/device/players.h"

#include "game/device/groups/profiles.h"

namespace mythtrail::device {

Result<Device> create_player(ports::Homes& homes, const ports::Home& home, const Profile& profile) {
  MT_TRY(Profiles::checked(profile));
  MT_TRY(homes.prepare(home));
  return Device::create(home.replica_file(), profile);
}

Result<Device> recover_player(ports::Homes& homes, const ports::Home& home, std::string_view recovery_code) {
  MT_ASSIGN(const sync::RecoveryCode code, sync::parse_recovery_code(recovery_code));
  MT_TRY(homes.prepare(home));
  return Device::recover(home.replica_file(), code);
}

}  // namespace mythtrail::device
