// What a network does to packets: it makes them wait, delays them and loses some. There is no I/O here.
#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <random>
#include <vector>

#include "base/bytes.h"

namespace mythtrail::bench {

using LinkClock = std::chrono::steady_clock;
// Counted from 0.
using HostNumber = std::size_t;

// Sizes and rates count whole IP packets.
struct LinkQuality {
  // From any host to any other and back, without the time that sending takes.
  std::chrono::microseconds round_trip{};
  double bits_a_second = 0;
  // The chance that a packet uses the link and does not arrive, in either direction.
  double loss = 0;
  // What may wait for a link before more is dropped. By default what it carries in a round trip, and at
  // least 64 KiB.
  std::optional<std::size_t> queue_bytes;
};

enum class Topology {
  // Each host has a link of its own to a switch, with the full rate and a queue in each direction. Two such
  // hosts are the two ends of one link.
  switched,
  // One rate and one queue for all that anybody sends. A packet takes the medium's time once.
  shared_medium,
};

struct NetworkPlan {
  LinkQuality link;
  std::size_t hosts = 2;  // At most 250.
  Topology topology = Topology::switched;
  std::uint64_t seed = 1;
};

// What one host has sent, and what became of it.
struct HostTraffic {
  std::uint64_t packets = 0;
  std::uint64_t bytes = 0;
  std::uint64_t dropped = 0;  // Packets that found a queue full.
  std::uint64_t lost = 0;     // Packets that were lost by chance.
};

struct Packet {
  HostNumber from = 0;
  std::optional<HostNumber> to;  // Without one it is for all others.
  Bytes bytes;
};

class Wiring {
 public:
  explicit Wiring(const NetworkPlan& plan);

  // Time never goes back from one call to the next.
  void send(Packet packet, LinkClock::time_point now);
  // The next packet that has reached a host by `now`. It names that host.
  std::optional<Packet> take_arrival(LinkClock::time_point now);
  // Before this, take_arrival() has nothing to do.
  [[nodiscard]] std::optional<LinkClock::time_point> next_deadline() const;

  [[nodiscard]] const HostTraffic& traffic(HostNumber host) const { return traffic_.at(host); }

 private:
  // One direction of a link. It is busy with what it has taken until `free_at`.
  struct Lane {
    LinkClock::time_point free_at;
  };
  using Timetable = std::multimap<LinkClock::time_point, Packet>;

  [[nodiscard]] LinkClock::duration time_to_send(std::size_t bytes) const;
  // When the lane begins to send the packet, unless its queue is full.
  std::optional<LinkClock::time_point> enqueue(Lane& lane, const Packet& packet, LinkClock::time_point now);
  void pass_on(Packet packet, LinkClock::time_point now);

  NetworkPlan plan_;
  LinkClock::duration longest_wait_;
  std::mt19937_64 chance_;
  std::vector<Lane> uplinks_;
  std::vector<Lane> downlinks_;
  std::vector<HostTraffic> traffic_;
  Timetable leaving_;   // By when the first bit leaves the sender.
  Timetable arriving_;  // By when the last bit reaches the receiver.
};

}  // namespace mythtrail::bench
