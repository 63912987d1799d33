#pragma once

#include "game/ports/clock.h"

namespace mythtrail::fakes {

// Stands still until it is put forward.
class Clock final : public ports::Clock {
 public:
  void pass(std::chrono::nanoseconds time) { passed_ += time; }

  [[nodiscard]] std::chrono::steady_clock::time_point now() const override {
    return std::chrono::steady_clock::time_point(std::chrono::hours(1) + passed_);
  }
  [[nodiscard]] std::chrono::system_clock::time_point wall_time() const override {
    using namespace std::chrono;
    return time_point_cast<system_clock::duration>(sys_days(2026y / May / 12) + 9h + passed_);
  }

 private:
  std::chrono::nanoseconds passed_{};
};

}  // namespace mythtrail::fakes
