// The bytes and the time left that are shown.
#include "sync/transfer_meter.h"

#include <gtest/gtest.h>

#include "tests/sync/vocabulary.h"

namespace mythtrail::test {
namespace {

class Metering : public ::testing::Test {
 protected:
  // A fifth of a second passes.
  void arrive(std::uint64_t bytes) {
    fetched.stored += bytes;
    fetched.to_come -= bytes;
    meter.note(fetched, now += std::chrono::milliseconds(200));
  }
  std::int64_t seconds_left() { return meter.transfer().value().time_left.value().count(); }

  TransferMeter meter;
  Fetched fetched{.to_come = 30'000'000};
  Instant now;
};

TEST_F(Metering, CountsDownEvenlyThoughTheBytesComeInBursts) {
  arrive(0);
  EXPECT_EQ(meter.transfer(), (Transfer{0, 30'000'000}));
  std::int64_t shown = 0;
  for (int fifth = 1; fifth < 149; ++fifth) {
    arrive(fifth % 4 == 0 ? 800'000 : 0);
    if (fifth > 40) {
      const int really_left = 30 - fifth / 5;
      EXPECT_NEAR(seconds_left(), really_left, 3) << fifth;
      EXPECT_LE(seconds_left(), shown + 1) << fifth;
    }
    if (fifth >= 40) shown = seconds_left();
  }
  EXPECT_EQ(meter.transfer()->bytes, 30'000'000U);
}

TEST_F(Metering, FollowsANewPaceAndPromisesNothingInAStall) {
  for (int fifth = 0; fifth < 50; ++fifth) arrive(20'000);
  EXPECT_NEAR(seconds_left(), 290, 3);
  for (int fifth = 0; fifth < 75; ++fifth) arrive(200'000);
  EXPECT_NEAR(seconds_left(), 14, 2);
  for (int fifth = 0; fifth < 35; ++fifth) arrive(0);
  EXPECT_EQ(meter.transfer(), (Transfer{16'000'000, 30'000'000}));
}

TEST_F(Metering, BeginsEachTransferAtNoughtAndShowsNoSmallOne) {
  arrive(10'000'000);
  arrive(20'000'000);
  EXPECT_FALSE(meter.transfer());
  fetched.to_come = 300;
  arrive(0);
  EXPECT_FALSE(meter.transfer());
  fetched.to_come = 2'000'000;
  arrive(500'000);
  EXPECT_EQ(meter.transfer(), (Transfer{500'000, 2'000'000}));
}

}  // namespace
}  // namespace mythtrail::test
