// The benchmarks' figures are only as good as their model of a network.
#include "tools/bench/links/wiring.h"

#include <gmock/gmock.h>

namespace mythtrail::bench {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::Pair;

// A packet of 1000 bytes takes a millisecond.
constexpr LinkQuality slow_link{.round_trip = 20ms, .bits_a_second = 8e6};

void send(Wiring& wiring, HostNumber from, std::optional<HostNumber> to, int count = 1) {
  for (; count > 0; --count) wiring.send({from, to, Bytes(1000, 'x')}, {});
}

// The receiver and the millisecond of each.
std::vector<std::pair<HostNumber, std::int64_t>> arrivals(Wiring& wiring) {
  std::vector<std::pair<HostNumber, std::int64_t>> all;
  while (const auto now = wiring.next_deadline()) {
    while (const auto packet = wiring.take_arrival(*now))
      all.emplace_back(*packet->to, now->time_since_epoch() / 1ms);
  }
  return all;
}

TEST(Wiring, ALinkCarriesItsRateInEachDirectionAndDelaysByHalfARoundTrip) {
  Wiring wiring({slow_link});
  send(wiring, 0, 1, 2);
  send(wiring, 1, 0);
  EXPECT_THAT(arrivals(wiring), ElementsAre(Pair(1, 11), Pair(0, 11), Pair(1, 12)));
}

TEST(Wiring, AtASwitchPacketsWaitOnlyForTheirOwnTwoLinks) {
  Wiring wiring({slow_link, 4});
  send(wiring, 0, 2);
  send(wiring, 1, 2);
  send(wiring, 2, 3);
  EXPECT_THAT(arrivals(wiring), ElementsAre(Pair(2, 11), Pair(3, 11), Pair(2, 12)));
}

TEST(Wiring, OnASharedMediumEachPacketTakesItsTurnOnceAlsoABroadcast) {
  Wiring wiring({slow_link, 3, Topology::shared_medium});
  send(wiring, 0, std::nullopt);
  send(wiring, 1, 0);
  EXPECT_THAT(arrivals(wiring), ElementsAre(Pair(1, 11), Pair(2, 11), Pair(0, 12)));
}

TEST(Wiring, AQueueHoldsARoundTripBehindThePacketThatIsBeingSent) {
  Wiring wiring({{.round_trip = 100ms, .bits_a_second = 8e6}});
  send(wiring, 0, 1, 150);
  EXPECT_EQ(arrivals(wiring).size(), 101U);
  EXPECT_EQ(wiring.traffic(0).dropped, 49U);
  EXPECT_EQ(wiring.traffic(0).bytes, 150'000U);
}

TEST(Wiring, LossIsAsLikelyAsAskedAndFollowsTheSeed) {
  const auto survivors = [](std::uint64_t seed) {
    Wiring wiring({.link = {.bits_a_second = 8e6, .loss = 0.2, .queue_bytes = 10'000'000}, .seed = seed});
    send(wiring, 0, 1, 5000);
    return arrivals(wiring);
  };
  EXPECT_NEAR(static_cast<double>(survivors(1).size()), 4000, 120);
  EXPECT_TRUE(survivors(1) == survivors(1));
  EXPECT_FALSE(survivors(1) == survivors(2));
}

}  // namespace
}  // namespace mythtrail::bench
