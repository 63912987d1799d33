// Nicknames and avatars.
#pragma once

#include "game/device/device.h"

namespace mythtrail::device {

// The home holds the player's profile. Others cannot read the home, so each group gets a copy.
class Profiles {
 public:
  explicit Profiles(Device& device) : replica_(device.replica()) {}

  // Empty on a recovered device until it has synced.
  Result<Profile> mine();

  // Also tells every open group.
  Result<> change(const Profile& profile);

  // Copies the profile to each open group that has an older one or none.
  Result<> announce();

  // As `player` shows in `group`. Until their profile has arrived, the name is the start of their id.
  Result<Profile> of(const GroupId& group, const PlayerId& player);

  // `profile` as it would be stored, or why it cannot be.
  static Result<Profile> checked(const Profile& profile);

  static sync::View view();

 private:
  sync::Replica& replica_;
};

}  // namespace mythtrail::device
