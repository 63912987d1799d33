// The ENet transport against peers that do not keep the stream's rules, on loopback.
#include <enet/enet.h>
#include <gmock/gmock.h>

#include "sync/limits.h"
#include "sync/net/enet/enet_transport.h"
#include "sync/net/stream/datagram.h"

namespace mythtrail::test {
namespace {

using namespace std::chrono_literals;
using sync::Line;
using Kind = sync::Transport::Event::Kind;

// A bare ENet peer, which sends the datagrams that a test makes up.
class Rogue {
 public:
  explicit Rogue(const sync::Address& victim) {
    const ENetAddress to{victim.host, victim.port};
    peer_ = enet_host_connect(host_.get(), &to, 1, 0);
  }

  void send(ByteView bytes, ENetPacketFlag kind = ENET_PACKET_FLAG_UNSEQUENCED) {
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), kind);
    if (enet_peer_send(peer_, 0, packet) != 0) enet_packet_destroy(packet);
  }

  void work() {
    for (ENetEvent event; enet_host_service(host_.get(), &event, 0) > 0;) {
      if (event.type == ENET_EVENT_TYPE_CONNECT) {
        peer_->packetThrottleDeceleration = 0;
        send("hello", ENET_PACKET_FLAG_RELIABLE);
      }
      if (event.type == ENET_EVENT_TYPE_RECEIVE) enet_packet_destroy(event.packet);
    }
  }

 private:
  std::unique_ptr<ENetHost, void (*)(ENetHost*)> host_{enet_host_create(nullptr, 1, 1, 0, 0),
                                                       enet_host_destroy};
  ENetPeer* peer_;
};

class OverEnet : public testing::Test {
 protected:
  void SetUp() override {
    honest_line = honest->dial(victim->address()).value();
    until([&] { return honest->is_ready(honest_line) && callers.size() == 1; });
    honest->send(honest_line, "hello");
    until([&] { return packets == 1; });
  }

  void turn() {
    for (Rogue& rogue : rogues) rogue.work();
    honest->receive();
    honest->flush();
    for (const sync::Transport::Event& event : victim->receive()) {
      if (event.kind == Kind::called) callers.push_back(event.line);
      if (event.kind == Kind::packet) ++packets;
      if (event.kind == Kind::lost) lost.push_back(event.line);
    }
    victim->flush();
  }

  void until(const std::function<bool()>& holds) {
    for (const auto deadline = std::chrono::steady_clock::now() + 60s; !holds(); turn()) {
      if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("it never happened");
      victim->wait({}, 1ms);
    }
  }

  // Gives its line at the victim, which has greeted it.
  Line add_rogue() {
    rogues.emplace_back(victim->address());
    until([&, before = packets] { return packets > before; });
    victim->send(callers.back(), "hello");
    return callers.back();
  }

  void expect_the_honest_peer_to_get_through() {
    honest->send(honest_line, "still here");
    until([&, before = packets] { return packets > before; });
    EXPECT_THAT(lost, testing::Not(testing::Contains(callers.front())));
  }

  std::unique_ptr<sync::Transport> victim =
      sync::open_enet_transport({.listen = sync::Address::resolve("127.0.0.1:0").value()}).value();
  std::unique_ptr<sync::Transport> honest = sync::open_enet_transport({}).value();
  Line honest_line{};
  std::vector<Rogue> rogues;
  std::vector<Line> callers;
  std::vector<Line> lost;
  std::size_t packets = 0;
};

TEST_F(OverEnet, APeerThatAcknowledgesWhatWasNeverSentLosesItsLine) {
  const Line line = add_rogue();
  Bytes datagram;
  encode(sync::stream::Acknowledgement{{{0, 100}}}, datagram);
  rogues[0].send(datagram);
  until([&] { return !lost.empty(); });
  EXPECT_THAT(lost, testing::ElementsAre(line));
  expect_the_honest_peer_to_get_through();
}

TEST_F(OverEnet, APeerThatAcknowledgesNothingIsQueuedLittle) {
  const Line line = add_rogue();
  std::size_t queued = 0;
  for (int turns = 0; turns < 200; ++turns, turn()) {
    for (; victim->is_ready(line); queued += sync::limits::packet_bytes)
      victim->send(line, Bytes(sync::limits::packet_bytes, 'x'));
  }
  EXPECT_GT(queued, 0U);
  EXPECT_LE(queued, 128 * sync::limits::kib);
  expect_the_honest_peer_to_get_through();
}

TEST_F(OverEnet, PeersThatLeaveGapsLoseTheirLinesWhenTheyHoldTooMuch) {
  constexpr std::size_t more_than_fit = sync::limits::backlog_bytes / sync::limits::most_credit_bytes + 1;
  for (std::size_t i = 0; i < more_than_fit; ++i) victim->trust(add_rogue());
  const Bytes filling(1300, 'x');
  Bytes datagram;
  for (std::uint16_t number = 1; lost.empty() && number < 16'000; ++number) {
    encode(sync::stream::Data{number, number, filling}, datagram);
    for (Rogue& rogue : rogues) rogue.send(datagram);
    if (number % 16 == 0) turn();
  }
  EXPECT_EQ(lost.size(), 1U);
  expect_the_honest_peer_to_get_through();
}

TEST_F(OverEnet, WhatWasSentBeforeHangingUpArrives) {
  for (int i = 0; i < 20; ++i) honest->send(honest_line, Bytes(sync::limits::packet_bytes, 'x'));
  honest->hang_up(honest_line);
  until([&] { return packets == 21; });
  EXPECT_THAT(lost, testing::IsEmpty());
}

}  // namespace
}  // namespace mythtrail::test
