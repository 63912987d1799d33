#pragma once

#include "game/device/expeditions/expeditions.h"

namespace mythtrail::screens {

// The expedition on one trail, for a screen that shows it. Reading it plays it again, and screens refresh
// with every step of a walk, so it is read only after a write.
class StoredExpedition {
 public:
  Result<> refresh(device::Device& device, const device::TrailChoice& trail);

  [[nodiscard]] const std::optional<device::SavedExpedition>& saved() const { return saved_; }
  // Null if there is none, or it is over.
  [[nodiscard]] const device::SavedExpedition* under_way() const {
    return saved_ && !saved_->run.over() ? &*saved_ : nullptr;
  }

 private:
  std::optional<std::pair<std::uint64_t, device::TrailChoice>> read_;  // With the device's revision.
  std::optional<device::SavedExpedition> saved_;
};

}  // namespace mythtrail::screens
