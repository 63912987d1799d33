// How a transfer went.
#pragma once

#include <stop_token>

#include "tools/bench/links/wiring.h"

namespace mythtrail::bench {

// The payload that the receiver has, over time. Its clock starts when it is made.
class Timeline {
 public:
  // How much it has by now. The last call stops the clock.
  void note(double bytes);

  [[nodiscard]] double seconds() const { return seconds_; }
  [[nodiscard]] double bytes() const { return steps_.empty() ? 0 : steps_.back().bytes; }
  [[nodiscard]] double bytes_a_second() const { return bytes() / seconds(); }
  [[nodiscard]] double bytes_at(double second) const;
  [[nodiscard]] double first_byte_second() const { return steps_.empty() ? seconds_ : steps_.front().second; }
  [[nodiscard]] double last_byte_second() const { return steps_.empty() ? seconds_ : steps_.back().second; }

 private:
  struct Step {
    double second;
    double bytes;
  };

  LinkClock::time_point start_ = LinkClock::now();
  double seconds_ = 0;
  std::vector<Step> steps_;
};

// A transfer goes from host 0 to host 1.
inline constexpr HostNumber sending_host = 0;
inline constexpr HostNumber receiving_host = 1;

// When a transfer that is not done ends all the same.
struct Cutoff {
  std::chrono::duration<double> after;
  std::stop_token stop;

  [[nodiscard]] bool ends(const Timeline& timeline) const {
    return timeline.seconds() >= after.count() || stop.stop_requested();
  }
};

}  // namespace mythtrail::bench
