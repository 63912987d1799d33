#pragma once

#include "game/device/device.h"

namespace mythtrail::device {

// Looks for damage in the files of the quests that are still to be played, so that the next sync fetches them
// again. It reads one file a step.
class FileCheck {
 public:
  explicit FileCheck(Device& device) : device_(&device) {}

  [[nodiscard]] bool is_done() const { return unread_ && unread_->empty(); }
  Result<> step();

 private:
  Device* device_;
  std::optional<std::set<sync::BlobId>> unread_;
};

}  // namespace mythtrail::device
