#pragma once

#include <chrono>

namespace mythtrail::ports {

class Clock {
 public:
  virtual ~Clock() = default;

  // For patience and for spans of time. It never goes back.
  [[nodiscard]] virtual std::chrono::steady_clock::time_point now() const = 0;
  // What the device believes the time to be, which may be wrong or jump.
  [[nodiscard]] virtual std::chrono::system_clock::time_point wall_time() const = 0;
};

}  // namespace mythtrail::ports
