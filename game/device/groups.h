// The groups that the player is in. Joining one takes a network or a bundle: see game/platform.
#pragma once

#include "game/device/device.h"

namespace mythtrail::device {

using sync::Group;

struct Member {
  PlayerId id;
  Profile profile;
  bool owner = false;
  bool me = false;
};

// What deleting a group does about changes that exist on this device alone.
enum class UnsentWork : std::uint8_t { refuse, discard };

class Groups {
 public:
  explicit Groups(Device& device) : device_(device) {}

  // sync::spell(*group.invite) is the code to hand out.
  Result<Group> create(std::string_view name, sync::Publishers publishers = sync::Publishers::owner);

  // In the order in which they came to this device.
  Result<std::vector<Group>> list();
  Result<Group> get(const GroupId& id);
  // By id or unambiguous name.
  Result<Group> find(std::string_view typed);

  // The current code, spelled. Only the owner of an open group has one.
  Result<std::string> invite(const GroupId& id);

  // The owner, then the others by name.
  Result<std::vector<Member>> members(const GroupId& id);
  // By id or unambiguous name.
  Result<Member> find_member(const GroupId& id, std::string_view typed);

  // For the owner. The old invite code stops working; returns the new one, spelled.
  Result<std::string> remove(const GroupId& id, const PlayerId& member);

  // For the owner. Makes the group read-only, for good.
  Result<> close(const GroupId& id);

  // Deletes the group from this device alone, and wipes it from the file. Cards and money won in it stay.
  // With UnsentWork::refuse, the error `refused` is the warning to show.
  Result<> erase(const GroupId& id, UnsentWork unsent);

 private:
  Device& device_;
};

}  // namespace mythtrail::device
