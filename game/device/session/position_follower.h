#pragma once

#include "game/device/session/position_state.h"
#include "game/ports/clock.h"
#include "game/rules/geo/tracker.h"

namespace mythtrail::device {

// Moves the player by those fixes of one source that it believes.
class PositionFollower {
 public:
  // It opens nothing unless `source` is a receiver.
  PositionFollower(Device& device, ports::Location& location, const ports::Clock& clock, const PositionSource& source);

  [[nodiscard]] PositionState state() const;

 private:
  Result<> hear(const ports::Heard& heard);
  Result<> take(geo::Reading reading);
  [[nodiscard]] double seconds_since(std::chrono::steady_clock::time_point then) const;

  Device& device_;
  const ports::Clock& clock_;
  PositionState state_;
  geo::Tracker tracker_;
  std::chrono::steady_clock::time_point read_at_ = clock_.now();
  std::optional<std::chrono::steady_clock::time_point> fixed_at_;
  std::unique_ptr<ports::Activity> watching_;
};

}  // namespace mythtrail::device
