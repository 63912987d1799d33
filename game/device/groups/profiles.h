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

  // As `player` shows in `group`: under the name that a leader gave them, if any, and told apart from anyone
  // with a like nickname. Until their profile has arrived, the name is the start of their id.
  Result<Profile> of(const GroupId& group, const PlayerId& player);

  // The same for somebody whose profile may still be waiting to count.
  Result<Profile> of_waiting(const GroupId& group, const PlayerId& player);

  // For a leader. The name holds for the whole group, whatever the player calls themselves. An empty one
  // gives them their own back.
  Result<> rename(const GroupId& group, const PlayerId& player, std::string_view name);

  // `profile` as it would be stored, or why it cannot be.
  static Result<Profile> checked(const Profile& profile);

  static sync::View view();

 private:
  sync::Replica& replica_;
};

}  // namespace mythtrail::device
