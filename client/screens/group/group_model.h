#pragma once

#include <string>
#include <vector>

#include "game/device/chat.h"
#include "game/device/groups.h"

namespace mythtrail::screens {

// One group, as its screen shows it.
struct GroupModel {
  static constexpr int most_messages = 200;
  static constexpr std::size_t longest_shown_bytes = 2000;

  static Result<GroupModel> load(device::Device& device, const device::GroupId& id);

  device::Group group;
  std::vector<device::Member> members;
  bool chat_on = true;
  std::vector<device::Message> messages;  // The latest, oldest first. A very long one is cut short.
  std::string invite;                     // Empty unless this player owns the group, and it is open.
};

// Why the player can no longer write in `group`, or nothing.
std::string why_read_only(const device::Group& group);

}  // namespace mythtrail::screens
