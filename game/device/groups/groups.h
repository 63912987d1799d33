// The groups that the player is in. Joining one takes a network or a bundle: see game/posix.
#pragma once

#include "game/device/device.h"
#include "game/device/groups/names.h"

namespace mythtrail::device {

using sync::Group;

struct Member {
  PlayerId id;
  Profile profile;
  bool owner = false;
  bool me = false;
  bool leader = false;  // The owner is one.
};

// The one of `players` that `typed` means: by id, by nickname, or by the name as it is shown.
template <typename Player>
Result<Player> pick_player(const std::vector<Player>& players, std::string_view typed,
                           std::string_view what) {
  std::vector<Named> names;
  names.reserve(players.size());
  for (const Player& player : players) {
    const Profile& profile = player.profile;
    names.push_back({player.id.hex(), profile.name == typed ? profile.name : profile.nickname()});
  }
  MT_ASSIGN(const std::size_t index, pick(names, typed, what));
  return players[index];
}

// What deleting a group does about work that could be lost with it: see deletion_warning.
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

  // The current code, spelled. Only the leaders of an open group have one.
  Result<std::string> invite(const GroupId& id);

  // The owner, the other leaders, then the rest by name.
  Result<std::vector<Member>> members(const GroupId& id);
  // By id or unambiguous name.
  Result<Member> find_member(const GroupId& id, std::string_view typed);
  // The same among all who have written in the group, since a removed player's name stays on their work.
  Result<Member> find_anyone(const GroupId& id, std::string_view typed);

  // For the owner, who appoints or dismisses.
  Result<> set_leader(const GroupId& id, const PlayerId& member, bool leads);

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
