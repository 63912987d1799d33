// Two SCTP associations whose packets the test carries, a round trip at a time.
#include <usrsctp.h>

#include <cstring>
#include <deque>

#include "sync/net/webrtc/sctp_association.h"
#include "tests/sync/vocabulary.h"

namespace mythtrail::test {
namespace {

class Association : public ::testing::Test {
 protected:
  Association() {
    for (int i = 0; i < 4; ++i) round_trip();
  }

  // Returns the bytes of the messages that `to` then has.
  std::size_t carry(const std::vector<Bytes>& packets, SctpAssociation& to) {
    for (const Bytes& packet : packets) to.receive(packet);
    std::size_t bytes = 0;
    while (const std::optional<SctpMessage> message = to.next_message()) bytes += message->bytes.size();
    to.adapt(now);
    return bytes;
  }

  std::size_t round_trip() {
    now += 10ms;
    const std::size_t bytes = carry(sender.take_packets(), receiver);
    carry(receiver.take_packets(), sender);
    return bytes;
  }

  std::size_t fill_sender() {
    std::size_t bytes = 0;
    while (sender.has_room() && sender.send(bulk)) bytes += bulk.bytes.size();
    return bytes;
  }

  const SctpMessage bulk{53, Bytes(limits::packet_bytes, 'x')};
  Instant now;
  BufferBudget budget;
  SctpAssociation sender{budget};
  SctpAssociation receiver{budget};
};

TEST_F(Association, TheWindowGrowsFarBeyondTheLeastBufferAndLittleWaitsBehindIt) {
  std::size_t in_a_round_trip = 0;
  std::size_t waiting = 0;
  for (int i = 0; i < 200 && in_a_round_trip < 2 * limits::mib; ++i) {
    waiting += fill_sender();
    in_a_round_trip = round_trip();
    waiting -= in_a_round_trip;
    ASSERT_LE(waiting, in_a_round_trip / 4 + 4 * limits::packet_bytes);
  }
  EXPECT_GE(in_a_round_trip, 2 * limits::mib);
}

TEST_F(Association, NoTimeoutComesWhileAcknowledgementsDo) {
  const auto timeouts = [] {
    sctpstat counters{};
    usrsctp_get_stat(&counters);
    return counters.sctps_timodata;
  };
  const std::uint32_t before = timeouts();
  for (int i = 0; i < 20; ++i) {
    fill_sender();
    const std::vector<Bytes> packets = sender.take_packets();
    carry(receiver.take_packets(), sender);  // So that something is always on its way.
    carry(packets, receiver);
    now += 30ms;
    usrsctp_handle_timers(30);
  }
  EXPECT_EQ(timeouts(), before);
}

TEST_F(Association, APeerThatFillsAGapFarBeyondItsWindowIsAborted) {
  std::deque<BufferBudget::Buffer> others;  // They leave it the least.
  for (int i = 0; i < 5; ++i) others.emplace_back(budget).resize(BufferBudget::most_bytes, 0);
  ASSERT_TRUE(sender.send(bulk));
  const Bytes middle = sender.take_packets().at(1);
  // The same fragment under a later sequence number.
  const auto renumbered = [&](std::uint32_t ahead) {
    constexpr std::size_t checksum_at = 8;
    constexpr std::size_t number_at = 16;
    Bytes packet = middle;
    std::uint32_t field = 0;
    std::memcpy(&packet[checksum_at], &field, sizeof field);
    std::memcpy(&field, &packet[number_at], sizeof field);
    field = htonl(ntohl(field) + ahead);
    std::memcpy(&packet[number_at], &field, sizeof field);
    field = usrsctp_crc32c(packet.data(), packet.size());
    std::memcpy(&packet[checksum_at], &field, sizeof field);
    return packet;
  };
  std::size_t sent = 0;
  for (std::uint32_t ahead = 3000; ahead > 0 && receiver.state() == SctpAssociation::State::open; --ahead) {
    carry({renumbered(ahead)}, receiver);
    sent += middle.size();
  }
  EXPECT_EQ(receiver.state(), SctpAssociation::State::ended);
  EXPECT_GT(sent, BufferBudget::least_bytes);
  EXPECT_LT(sent, 2 * BufferBudget::least_bytes);
}

}  // namespace
}  // namespace mythtrail::test
