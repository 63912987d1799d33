#include "sync/net/webrtc/window_ceiling.h"

#include <gtest/gtest.h>

namespace mythtrail::sync {
namespace {

using namespace std::chrono_literals;

class Ceiling : public ::testing::Test {
 protected:
  // A sender that fills the ceiling, on a link that carries `bytes_a_ms` at most. Returns the ceiling.
  double run(std::chrono::milliseconds time, std::chrono::milliseconds round_trip, std::size_t bytes_a_ms) {
    for (const Instant end = now + time; now < end; ceiling.advance(now += 1ms, round_trip))
      ceiling.count_delivered(std::min<std::size_t>(bytes_a_ms, ceiling.bytes() / round_trip.count()));
    return static_cast<double>(ceiling.bytes());
  }

  Instant now;
  WindowCeiling ceiling;
};

TEST_F(Ceiling, ItSettlesAtOneAndAHalfOfWhatTheLinkHoldsAndFadesInAPause) {
  EXPECT_NEAR(run(2s, 100ms, 6000), 900'000, 1000);
  EXPECT_NEAR(run(300ms, 100ms, 0), 400'000, 100'000);
  EXPECT_EQ(run(1s, 100ms, 0), WindowCeiling::least_bytes);
}

TEST_F(Ceiling, AQueueThatOthersKeepDoesNotTalkItDown) {
  run(2s, 100ms, 6000);
  EXPECT_GE(run(20s, 200ms, 3000), 3000 * 200);
}

}  // namespace
}  // namespace mythtrail::sync
