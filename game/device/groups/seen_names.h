// Which nicknames a leader has looked at, and so may go onto the projector.
#pragma once

#include <span>

#include "game/device/groups/groups.h"
#include "game/device/registry.h"

namespace mythtrail::device {

// It belongs to the device, since that is what stands before the class.
class SeenNames {
 public:
  explicit SeenNames(Device& device) : replica_(device.replica()) {}

  // False again once they take another nickname.
  Result<bool> has(const GroupId& group, const Member& member);
  // Pass the members as they were shown, so that a name which has arrived since stays unseen.
  Result<> add(const GroupId& group, std::span<const Member> members);

  static LocalTable table();

 private:
  sync::Replica& replica_;
};

}  // namespace mythtrail::device
