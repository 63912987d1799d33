// A player's games of Memory and their goal. They are scores in the home, so they sync.
#pragma once

#include "game/device/device.h"
#include "game/side/memory/progress.h"

namespace mythtrail::device {

class MemoryRecords {
 public:
  explicit MemoryRecords(Device& device) : device_(device) {}

  // `match` is over. A friend who played at this device goes by their name.
  Result<> record(const memory::Match& match, memory::Seat own, std::string_view friend_name = {});
  // Oldest first.
  Result<std::vector<memory::Played>> games();
  Result<memory::Skill> skill();
  // From the games that this player had with them. Case and spacing do not matter.
  Result<memory::Skill> skill_of(std::string_view friend_name);

  // A skill to reach.
  Result<memory::Skill> goal();
  Result<> set_goal(memory::Skill goal);

 private:
  Device& device_;
};

}  // namespace mythtrail::device
