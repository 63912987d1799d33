#include "client/screens/play/expedition/stored_expedition.h"

namespace mythtrail::screens {

Result<> StoredExpedition::refresh(device::Device& device, const device::TrailChoice& trail) {
  MT_ASSIGN(const std::uint64_t revision, device.revision());
  if (read_ == std::pair(revision, trail)) return {};
  MT_ASSIGN(saved_, device::Expeditions(device).resume(trail));
  read_ = {revision, trail};
  return {};
}

}  // namespace mythtrail::screens
