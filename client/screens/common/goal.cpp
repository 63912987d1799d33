#include "client/screens/common/goal.h"

#include "game/device/quests/quests.h"

namespace mythtrail::screens {

Goal::Goal(device::Device& device, device::RunState run, std::string station)
    : device_(&device), run_(std::move(run)), station_(std::move(station)) {}

std::vector<geo::Point> Goal::spots() const {
  geo::Point origin;
  if (const auto* offset = std::get_if<geo::Offset>(&state().station->at))
    origin = geo::moved(state().at.value_or(origin), {-offset->east, -offset->north});
  std::vector<geo::Point> points;
  for (const quest::Place& spot : game().spots) points.push_back(quest::locate(spot, origin));
  return points;
}

Result<> Goal::win() {
  MT_ASSIGN(device::RunState now, device::Quests(*device_).win_game(run_.ref, station_));
  if (now.find(station_) != nullptr) run_ = std::move(now);
  return {};
}

}  // namespace mythtrail::screens
