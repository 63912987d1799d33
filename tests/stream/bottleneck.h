// Streams that share one link, in simulated time.
#pragma once

#include <functional>
#include <map>

#include "sync/limits.h"
#include "sync/net/stream/stream.h"

namespace mythtrail::test {

using namespace std::chrono_literals;
using namespace sync::stream;

inline constexpr std::size_t datagram_bytes = 1382;

struct Link {
  Rate rate{50e6 / 8};
  Duration round_trip = 20ms;
  std::uint32_t loss_percent = 0;  // In each direction.
  Duration jitter{};               // It reorders.
  std::uint32_t doubling_percent = 0;
  Duration queue = std::max<Duration>(round_trip, 20ms);
};

struct Flow {
  Stream sender;
  Stream receiver;
  // What it does instead of acknowledging what came, given the datagram's number.
  std::function<std::optional<Acknowledgement>(std::uint16_t)> lie;
  std::function<Bytes()> next_packet = [] { return Bytes(sync::limits::packet_bytes, 'x'); };  // Or empty.
  std::function<void(const Bytes&)> on_packet = [](const Bytes&) {};
  Duration senders_frame{};  // Each takes a turn only this often.
  Duration receivers_frame{};

  std::uint64_t sent_bytes = 0;
  std::uint64_t received_bytes = 0;
  std::size_t most_held = 0;
  bool is_cut_off = false;
};

class Bottleneck {
 public:
  Bottleneck(const Link& it, std::size_t flow_count, std::uint64_t seed = 1) : link(it), rng_(seed) {
    for (std::size_t i = 0; i < flow_count; ++i) {
      flows.push_back({{datagram_bytes, link.round_trip, rng_.next()}, {datagram_bytes, link.round_trip, 0}});
      order_.push_back(i);
    }
    to_senders_.resize(flow_count);
    to_receivers_.resize(flow_count);
  }

  void run(Duration time) {
    for (const Instant end = now + time; now < end; now += tick) {
      rng_.shuffle(order_);
      for (const std::size_t i : order_) {
        if (is_due(flows[i].senders_frame) && !flows[i].is_cut_off) send(i);
        if (is_due(flows[i].receivers_frame)) receive(i);
      }
    }
  }

  // What each flow receives in that time, as a part of what the link can carry.
  std::vector<double> shares_over(Duration time) {
    for (Flow& flow : flows) flow.received_bytes = 0;
    run(time);
    std::vector<double> shares;
    shares.reserve(flows.size());
    for (const Flow& flow : flows)
      shares.push_back(static_cast<double>(flow.received_bytes) /
                       static_cast<double>(link.rate.bytes_in(time)));
    return shares;
  }

  Link link;
  std::vector<Flow> flows;
  Instant now{1h};

 private:
  using Wire = std::multimap<Instant, Bytes>;
  static constexpr Duration tick = 500us;

  [[nodiscard]] bool is_due(Duration frame) const {
    return frame == 0s || now.time_since_epoch() % frame < tick;
  }

  std::optional<Bytes> arrival(Wire& wire) const {
    if (wire.empty() || wire.begin()->first > now) return std::nullopt;
    return std::move(wire.extract(wire.begin()).mapped());
  }

  void carry(Wire& wire, Instant departure, const Bytes& datagram) {
    if (rng_.below(100) < link.loss_percent) return;
    do {
      wire.emplace(departure + link.round_trip / 2 + link.jitter * rng_.below(100) / 100, datagram);
    } while (rng_.below(100) < link.doubling_percent);
  }

  void send(std::size_t i) {
    Flow& flow = flows[i];
    std::vector<Bytes> none;
    while (const auto datagram = arrival(to_senders_[i]))
      flow.is_cut_off = flow.is_cut_off || !flow.sender.take(*datagram, 0, now, none);
    const auto drain = [&](Urge urge) {
      for (Bytes datagram; flow.sender.next(urge, now, datagram);) {
        flow.sent_bytes += datagram.size();
        if (free_at_ > now + link.queue) continue;
        free_at_ = std::max(free_at_, now) + link.rate.time_for(datagram.size());
        carry(to_receivers_[i], free_at_, datagram);
      }
    };
    drain(Urge::bulk);
    for (Bytes packet; flow.sender.sender().wants_more() && !(packet = flow.next_packet()).empty();) {
      flow.sender.queue(packet);
      drain(Urge::bulk);
    }
    drain(Urge::everything);
    flow.most_held = std::max(flow.most_held, flow.sender.held_bytes());
    flow.is_cut_off = flow.is_cut_off || flow.sender.sender().has_given_up(now);
  }

  void receive(std::size_t i) {
    Flow& flow = flows[i];
    std::vector<Bytes> packets;
    Bytes answer;
    while (const auto datagram = arrival(to_receivers_[i])) {
      if (!flow.lie) {
        flow.is_cut_off =
            flow.is_cut_off || !flow.receiver.take(*datagram, sync::limits::most_credit_bytes, now, packets);
      } else if (const auto claim = flow.lie(std::get<Data>(*decode(*datagram)).number)) {
        encode(*claim, answer);
        carry(to_senders_[i], now, answer);
      }
    }
    while (flow.receiver.next(Urge::everything, now, answer)) carry(to_senders_[i], now, answer);
    for (const Bytes& packet : packets) {
      flow.received_bytes += packet.size();
      flow.on_packet(packet);
    }
  }

  Rng rng_;
  std::vector<std::size_t> order_;
  std::vector<Wire> to_senders_;
  std::vector<Wire> to_receivers_;
  Instant free_at_;
};

}  // namespace mythtrail::test
