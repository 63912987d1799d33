// When each member last synced with the owner of a group. Only the owner's device notes it, and never in a
// log.
#pragma once

#include <chrono>
#include <map>

#include "game/device/device.h"
#include "game/device/registry.h"
#include "sync/progress.h"

namespace mythtrail::device {

class Meetings {
 public:
  explicit Meetings(Device& device) : replica_(device.replica()) {}

  // Notes the peers that are up to date, or have left in good order. It writes at most once a minute for
  // each.
  Result<> note(const std::vector<sync::Progress>& peers, std::chrono::system_clock::time_point now);

  // To the minute.
  Result<std::map<PlayerId, std::chrono::sys_seconds>> latest(const GroupId& group);

  static LocalTable table();

 private:
  sync::Replica& replica_;
};

}  // namespace mythtrail::device
