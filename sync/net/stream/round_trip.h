#pragma once

#include "sync/net/stream/units.h"

namespace mythtrail::sync::stream {

// The time there and back, smoothed as in RFC 6298.
class RoundTrip {
 public:
  explicit RoundTrip(Duration guess) : latest_(guess), smoothed_(guess), deviation_(guess / 2) {}

  void take(Duration sample) {
    if (!is_measured_) *this = RoundTrip(sample);
    is_measured_ = true;
    latest_ = sample;
    deviation_ += (std::chrono::abs(smoothed_ - sample) - deviation_) / 4;
    smoothed_ += (sample - smoothed_) / 8;
  }

  [[nodiscard]] Duration smoothed() const { return smoothed_; }
  [[nodiscard]] Duration present() const { return std::max(latest_, smoothed_); }
  // An answer that takes longer is a surprise.
  [[nodiscard]] Duration longest() const {
    return smoothed_ + std::max<Duration>(4 * deviation_, std::chrono::milliseconds(2));
  }

 private:
  Duration latest_;
  Duration smoothed_;
  Duration deviation_;
  bool is_measured_ = false;
};

}  // namespace mythtrail::sync::stream
