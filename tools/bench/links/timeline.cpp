#include "tools/bench/links/timeline.h"

#include <algorithm>

namespace mythtrail::bench {

void Timeline::note(double bytes) {
  seconds_ = std::chrono::duration<double>(LinkClock::now() - start_).count();
  if (bytes > this->bytes()) steps_.push_back({seconds_, bytes});
}

double Timeline::bytes_at(double second) const {
  const auto later = std::ranges::upper_bound(steps_, second, {}, &Step::second);
  return later == steps_.begin() ? 0 : std::prev(later)->bytes;
}

}  // namespace mythtrail::bench
