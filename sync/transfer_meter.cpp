#include "sync/transfer_meter.h"

#include <algorithm>

namespace mythtrail::sync {

void TransferMeter::note(const Fetched& fetched, Instant now) {
  constexpr std::uint64_t least_to_show = 100'000;
  if (fetched.to_come == 0 ||
      fetched.stored < (readings_.empty() ? stored_before_ : readings_.back().stored)) {
    *this = {};
    stored_before_ = fetched.stored;
    return;
  }
  forecast(fetched, now);
  const std::uint64_t done = fetched.stored - stored_before_;
  if (!transfer_ && done + fetched.to_come < least_to_show) return;
  transfer_ = Transfer{done, done + fetched.to_come};
  if (time_left_) transfer_->time_left = std::chrono::ceil<std::chrono::seconds>(*time_left_);
}

// The pace of the last seconds says what is left. The clock that is shown runs down by itself, and is drawn
// towards that gently.
void TransferMeter::forecast(const Fetched& fetched, Instant now) {
  using Seconds = std::chrono::duration<double>;
  constexpr Seconds shortest_look{1};
  constexpr Seconds longest_look{6};
  constexpr Seconds time_to_adjust{2};
  constexpr Seconds longest_forecast = std::chrono::hours(24);

  const Seconds passed = readings_.empty() ? Seconds() : now - readings_.back().at;
  if (fetched.stored == stored_before_) readings_.clear();
  readings_.push_back({now, fetched.stored});
  while (readings_.size() > 2 && now - readings_[1].at >= longest_look) readings_.pop_front();

  const Seconds look = now - readings_.front().at;
  const auto gained = static_cast<double>(fetched.stored - readings_.front().stored);
  if (look < shortest_look || gained == 0) return time_left_.reset();
  const Seconds by_pace = std::min(look * static_cast<double>(fetched.to_come) / gained, longest_forecast);
  const Seconds by_clock = time_left_ ? std::max(*time_left_ - passed, Seconds()) : by_pace;
  time_left_ = by_clock + (by_pace - by_clock) * std::min(1.0, passed / time_to_adjust);
}

}  // namespace mythtrail::sync
