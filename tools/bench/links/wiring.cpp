#include "tools/bench/links/wiring.h"

#include <algorithm>

namespace mythtrail::bench {
namespace {

constexpr std::size_t least_default_queue_bytes = 64 << 10;

}  // namespace

Wiring::Wiring(const NetworkPlan& plan)
    : plan_(plan),
      longest_wait_(
          plan.link.queue_bytes
              ? time_to_send(*plan.link.queue_bytes)
              : std::max<LinkClock::duration>(plan.link.round_trip, time_to_send(least_default_queue_bytes))),
      chance_(plan.seed),
      uplinks_(plan.hosts),
      downlinks_(plan.hosts),
      traffic_(plan.hosts) {}

void Wiring::send(Packet packet, LinkClock::time_point now) {
  ++traffic_[packet.from].packets;
  traffic_[packet.from].bytes += packet.bytes.size();
  Lane& uplink = uplinks_[plan_.topology == Topology::switched ? packet.from : 0];
  if (const auto start = enqueue(uplink, packet, now)) leaving_.emplace(*start, std::move(packet));
}

std::optional<Packet> Wiring::take_arrival(LinkClock::time_point now) {
  while (!leaving_.empty() && leaving_.begin()->first <= now) {
    auto left = leaving_.extract(leaving_.begin());
    Packet& packet = left.mapped();
    if (packet.to) {
      pass_on(std::move(packet), left.key());
      continue;
    }
    for (HostNumber host = 0; host < plan_.hosts; ++host)
      if (host != packet.from) pass_on({packet.from, host, packet.bytes}, left.key());
  }
  if (arriving_.empty() || arriving_.begin()->first > now) return std::nullopt;
  return std::move(arriving_.extract(arriving_.begin()).mapped());
}

std::optional<LinkClock::time_point> Wiring::next_deadline() const {
  std::optional<LinkClock::time_point> next;
  if (!leaving_.empty()) next = leaving_.begin()->first + plan_.link.round_trip / 2;
  if (!arriving_.empty() && (!next || arriving_.begin()->first < *next)) next = arriving_.begin()->first;
  return next;
}

LinkClock::duration Wiring::time_to_send(std::size_t bytes) const {
  return std::chrono::round<LinkClock::duration>(
      std::chrono::duration<double>(8 * static_cast<double>(bytes) / plan_.link.bits_a_second));
}

std::optional<LinkClock::time_point> Wiring::enqueue(Lane& lane, const Packet& packet,
                                                     LinkClock::time_point now) {
  const LinkClock::time_point start = std::max(lane.free_at, now);
  if (start - now > longest_wait_) {
    ++traffic_[packet.from].dropped;
    return std::nullopt;
  }
  lane.free_at = start + time_to_send(packet.bytes.size());
  return start;
}

// The switch does not wait for the end of a packet, so a second link that is free adds no time.
void Wiring::pass_on(Packet packet, LinkClock::time_point now) {
  const auto start =
      plan_.topology == Topology::switched ? enqueue(downlinks_[*packet.to], packet, now) : now;
  if (!start) return;
  if (std::bernoulli_distribution(plan_.link.loss)(chance_)) {
    ++traffic_[packet.from].lost;
    return;
  }
  const LinkClock::time_point arrival =
      *start + time_to_send(packet.bytes.size()) + plan_.link.round_trip / 2;
  arriving_.emplace(arrival, std::move(packet));
}

}  // namespace mythtrail::bench
