#include <gmock/gmock.h>

#include <numeric>

#include "tests/stream/bottleneck.h"

namespace mythtrail::test {
namespace {

using testing::Each;
using testing::Gt;

// What one flow gets of the link, once it has had time to find out.
double share_of(const Link& link, Duration senders_frame = {}, Duration receivers_frame = {}) {
  Bottleneck network(link, 1);
  network.flows[0].senders_frame = senders_frame;
  network.flows[0].receivers_frame = receivers_frame;
  network.run(1s + 12 * link.round_trip);
  return network.shares_over(3s)[0];
}

TEST(Stream, DeliversEveryPacketOnceAndInOrderOverAnyLink) {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    Rng rng(seed);
    const Link link{.rate = {1e5 * rng.between(2, 100)},
                    .round_trip = 1ms * rng.between(1, 150),
                    .loss_percent = rng.below(25),
                    .jitter = 1ms * rng.below(30),
                    .doubling_percent = rng.below(10)};
    std::vector<Bytes> sent;
    std::vector<Bytes> received;
    Bottleneck network(link, 1, seed);
    network.flows[0].next_packet = [&] {
      if (sent.size() == 100 || rng.one_in(3)) return Bytes();
      Bytes packet(1 + rng.below(rng.one_in(2) ? 100 : sync::limits::packet_bytes), '\0');
      for (char& byte : packet) byte = static_cast<char>(rng.next());
      return sent.emplace_back(packet);
    };
    network.flows[0].on_packet = [&](const Bytes& packet) { received.push_back(packet); };
    for (int step = 0; step < 600 && (sent.size() < 100 || !network.flows[0].sender.is_at_rest()); ++step)
      network.run(100ms);

    ASSERT_EQ(received.size(), 100U) << "seed " << seed;
    EXPECT_TRUE(received == sent) << "seed " << seed;
    EXPECT_FALSE(network.flows[0].is_cut_off) << "seed " << seed;
    EXPECT_EQ(network.flows[0].sender.held_bytes() + network.flows[0].receiver.held_bytes(), 0U);
  }
}

TEST(Stream, GoesOnWhenItsNumbersWrapAround) {
  Bottleneck network({.rate = {100e6}, .round_trip = 10ms, .loss_percent = 1, .jitter = 1ms}, 1);
  std::uint64_t sent = 0;
  std::uint64_t in_order = 0;
  const auto numbered = [](std::uint64_t number) { return std::to_string(number) + Bytes(9000, '.'); };
  network.flows[0].next_packet = [&] { return numbered(sent++); };
  network.flows[0].on_packet = [&](const Bytes& packet) { in_order += packet == numbered(in_order) ? 1 : 0; };
  network.run(3s);
  EXPECT_GT(in_order * 9000, 2 * 65'536 * datagram_bytes);
}

TEST(Stream, FillsShortAndLongLinks) {
  for (const Duration round_trip : {1ms, 20ms, 100ms, 300ms})
    EXPECT_GT(share_of({.round_trip = round_trip}), 0.9) << round_trip.count();
}

TEST(Stream, TakesNoRandomLossForCongestion) {
  EXPECT_GT(share_of({.round_trip = 50ms, .loss_percent = 2}), 0.9);
  EXPECT_GT(share_of({.round_trip = 5ms, .loss_percent = 20}), 0.5);
}

TEST(Stream, KeepsUpWhenASideTakesItsTurnsBetweenFrames) {
  EXPECT_GT(share_of({.round_trip = 2ms}, 16ms, {}), 0.9);
  EXPECT_GT(share_of({.round_trip = 2ms}, {}, 30ms), 0.9);
}

TEST(Stream, RepeatsLittleOnALinkThatReorders) {
  Bottleneck network({.jitter = 10ms}, 1);
  network.run(3s);
  EXPECT_LT(network.flows[0].sent_bytes, network.flows[0].received_bytes * 11 / 10);
}

TEST(Stream, FlowsShareALink) {
  Bottleneck two({}, 2);
  EXPECT_THAT(two.shares_over(5s), Each(Gt(1.0 / 3)));

  Bottleneck many({.round_trip = 10ms, .queue = 50ms}, 10);
  const std::vector<double> shares = many.shares_over(3s);
  EXPECT_THAT(shares, Each(Gt(0.04)));
  EXPECT_GT(std::accumulate(shares.begin(), shares.end(), 0.0), 0.9);
}

TEST(Stream, APacketWaitsLittleBehindATransferEvenWhenTheQueueIsLong) {
  Bottleneck network({.queue = 2s}, 1);
  network.run(2s);
  const Instant asked = network.now;
  std::optional<Instant> arrived;
  network.flows[0].sender.queue("move");
  network.flows[0].on_packet = [&](const Bytes& packet) {
    if (packet == "move") arrived = network.now;
  };
  network.run(1s);
  ASSERT_TRUE(arrived);
  EXPECT_LT(*arrived - asked, 3 * network.link.round_trip);
}

TEST(Stream, OutlastsAGapInTheWiFiButNotASilenceWithoutEnd) {
  Bottleneck network({}, 1);
  network.run(1s);
  network.link.loss_percent = 100;
  network.run(5s);
  network.link.loss_percent = 0;
  network.run(1s);
  EXPECT_GT(network.shares_over(1s)[0], 0.9);
  EXPECT_FALSE(network.flows[0].is_cut_off);

  network.link.loss_percent = 100;
  network.run(16s);
  EXPECT_TRUE(network.flows[0].is_cut_off);
}

TEST(LyingReceiver, ThatHidesItsLossesIsCutOffAndStarvesNobody) {
  Bottleneck network({}, 2);
  network.flows[1].lie = [](std::uint16_t number) { return Acknowledgement{{{0, number}}}; };
  network.run(1s);
  EXPECT_TRUE(network.flows[1].is_cut_off);
  EXPECT_GT(network.shares_over(1s)[0], 0.9);
}

TEST(LyingReceiver, ThatAcknowledgesAheadIsCutOff) {
  Bottleneck network({}, 1);
  network.flows[0].lie = [](std::uint16_t number) {
    const auto ahead = static_cast<std::uint16_t>(number + 500);
    return Acknowledgement{{{ahead, ahead}}};
  };
  network.run(100ms);
  EXPECT_TRUE(network.flows[0].is_cut_off);
}

TEST(LyingReceiver, ThatAcknowledgesNothingIsSentOneWindow) {
  Bottleneck network({}, 1);
  network.flows[0].lie = [](std::uint16_t) { return std::nullopt; };
  network.run(16s);
  EXPECT_TRUE(network.flows[0].is_cut_off);
  EXPECT_LT(network.flows[0].sent_bytes, 64 * sync::limits::kib);
  EXPECT_LT(network.flows[0].most_held, 128 * sync::limits::kib);
}

TEST(LyingReceiver, ThatFeignsLossGetsLessAndIsHeldNoMore) {
  Bottleneck network({}, 2);
  network.flows[1].lie = [](std::uint16_t number) {
    return number % 2 == 0 ? std::optional(Acknowledgement{{{number, number}}}) : std::nullopt;
  };
  EXPECT_GT(network.shares_over(5s)[0], 0.5);
  EXPECT_LT(network.flows[1].most_held, sync::limits::mib);
}

TEST(LyingSender, ThatLeavesAGapFillsOnlyWhatItIsAllowed) {
  constexpr std::size_t allowed = 32 * sync::limits::kib;
  Stream victim(datagram_bytes, 1ms, 1);
  std::vector<Bytes> packets;
  Bytes datagram;
  for (std::uint16_t number = 1; number < 20'000; ++number) {
    encode(Data{static_cast<std::uint16_t>(2 * number), number, "x"}, datagram);
    ASSERT_TRUE(victim.take(datagram, allowed, {}, packets));
  }
  EXPECT_GT(victim.held_bytes(), 0U);
  EXPECT_LE(victim.held_bytes(), allowed);
  ASSERT_TRUE(victim.next(Urge::everything, {}, datagram));
  EXPECT_LE(datagram.size(), 548U) << "an acknowledgement fits the smallest datagram that ENet agrees to";
}

TEST(LyingSender, ThatHidesMillionsOfEmptyPacketsBehindAGapIsCutOff) {
  Stream victim(datagram_bytes, 1ms, 1);
  std::vector<Bytes> packets;
  const Bytes zeros(1300, '\0');
  Bytes datagram;
  for (std::uint16_t number = 1; number < 5000; ++number) {
    encode(Data{number, number, zeros}, datagram);
    ASSERT_TRUE(victim.take(datagram, sync::limits::most_credit_bytes, {}, packets));
  }
  encode(Data{0, 0, zeros}, datagram);
  EXPECT_FALSE(victim.take(datagram, sync::limits::most_credit_bytes, {}, packets));
  EXPECT_LT(packets.size(), 70'000U);
}

TEST(LyingSender, ThatAnnouncesAPacketPastTheLimitIsCutOff) {
  Stream victim(datagram_bytes, 1ms, 1);
  std::vector<Bytes> packets;
  Bytes datagram;
  encode(Data{0, 0, "\x40\x01"}, datagram);
  EXPECT_FALSE(victim.take(datagram, 0, {}, packets));
}

TEST(Stream, SurvivesDatagramsOfNonsense) {
  Rng rng(7);
  std::size_t refused = 0;
  for (int round = 0; round < 300; ++round) {
    Stream victim(datagram_bytes, 1ms, round);
    Instant now{1h};
    std::vector<Bytes> packets;
    Bytes datagram;
    for (bool is_open = true; is_open && now < Instant(1h + 1s); now += 1ms * rng.below(20)) {
      if (victim.sender().wants_more()) victim.queue(Bytes(rng.below(5000), 'x'));
      while (victim.next(Urge::everything, now, datagram)) ASSERT_LE(datagram.size(), datagram_bytes);
      const auto near = [&] { return static_cast<std::uint16_t>(rng.between(-2, 12)); };
      if (const std::uint16_t number = near(); rng.one_in(2)) {
        const Bytes bytes(rng.below(4), static_cast<char>(rng.below(3)));
        encode(Data{number, near(), bytes}, datagram);
      } else {
        encode(Acknowledgement{{{rng.one_in(9) ? near() : number, number}}}, datagram);
      }
      if (rng.one_in(50)) datagram.resize(rng.below(8));
      is_open = victim.take(datagram, 1000, now, packets);
      refused += is_open ? 0 : 1;
    }
  }
  EXPECT_GT(refused, 0U);
}

}  // namespace
}  // namespace mythtrail::test
