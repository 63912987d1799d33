#include "tools/bench/links/slow_link.h"

#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <deque>

#include "base/bytes.h"
#include "tools/bench/measure.h"

namespace mythtrail::bench {
namespace {

using LinkClock = std::chrono::steady_clock;

constexpr std::size_t udp_and_ip_header_bytes = 28;

struct Datagram {
  sync::Address peer;
  Bytes bytes;
};

int loopback_socket() {
  const int udp = socket(AF_INET, SOCK_DGRAM, 0);
  const sockaddr_in any_port{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  const int room = 1 << 22;
  MT_CHECK(bind(udp, reinterpret_cast<const sockaddr*>(&any_port), sizeof any_port) == 0);
  setsockopt(udp, SOL_SOCKET, SO_RCVBUF, &room, sizeof room);
  return udp;
}

sync::Address address_of(int udp) {
  sockaddr_in own{};
  socklen_t size = sizeof own;
  getsockname(udp, reinterpret_cast<sockaddr*>(&own), &size);
  return {own.sin_addr.s_addr, ntohs(own.sin_port)};
}

void send_datagram(int udp, const Datagram& datagram) {
  const sockaddr_in to{
      .sin_family = AF_INET, .sin_port = htons(datagram.peer.port), .sin_addr = {datagram.peer.host}};
  sendto(udp, datagram.bytes.data(), datagram.bytes.size(), 0, reinterpret_cast<const sockaddr*>(&to),
         sizeof to);
}

Datagram receive_datagram(int udp) {
  std::array<char, 4096> buffer;
  sockaddr_in from{};
  socklen_t size = sizeof from;
  const ssize_t length =
      recvfrom(udp, buffer.data(), buffer.size(), 0, reinterpret_cast<sockaddr*>(&from), &size);
  MT_CHECK(length >= 0);
  return {{from.sin_addr.s_addr, ntohs(from.sin_port)}, Bytes(buffer.data(), length)};
}

}  // namespace

SlowLink::SlowLink(const sync::Address& server, const LinkQuality& quality)
    : socket_(loopback_socket()),
      thread_([=, this](const std::stop_token& stop) { carry(stop, server, quality); }) {}

SlowLink::~SlowLink() {
  thread_.request_stop();
  thread_.join();
  close(socket_);
}

sync::Address SlowLink::address() const {
  return address_of(socket_);
}

void SlowLink::carry(const std::stop_token& stop, const sync::Address& server, const LinkQuality& quality) {
  struct Lane {
    std::deque<std::pair<LinkClock::time_point, Datagram>> under_way;
    LinkClock::time_point free_at;
  };
  std::array<Lane, 2> lanes;
  sync::Address client;
  while (!stop.stop_requested()) {
    std::chrono::nanoseconds patience = std::chrono::milliseconds(20);
    for (auto& [under_way, free_at] : lanes) {
      for (; !under_way.empty() && under_way.front().first <= LinkClock::now(); under_way.pop_front())
        send_datagram(socket_, under_way.front().second);
      if (!under_way.empty()) patience = std::min(patience, under_way.front().first - LinkClock::now());
    }
    pollfd watched{socket_, POLLIN, 0};
    const timespec timeout{0, std::max<std::int64_t>(patience.count(), 0)};
    if (ppoll(&watched, 1, &timeout, nullptr) <= 0) continue;

    Datagram datagram = receive_datagram(socket_);
    const bool from_server = datagram.peer == server;
    if (!from_server) client = datagram.peer;
    datagram.peer = from_server ? client : server;
    const std::size_t size = datagram.bytes.size() + udp_and_ip_header_bytes;
    bytes_ += size;
    Lane& lane = lanes[from_server ? 1 : 0];
    lane.free_at = std::max(lane.free_at, LinkClock::now()) +
                   std::chrono::nanoseconds(static_cast<std::int64_t>(8e9 * size / quality.bits_a_second));
    lane.under_way.emplace_back(lane.free_at + quality.one_way, std::move(datagram));
  }
}

double SlowLink::round_trip(const LinkQuality& quality) {
  const int client = loopback_socket();
  const int server = loopback_socket();
  const SlowLink link(address_of(server), quality);
  std::vector<double> samples(21);
  for (double& sample : samples) {
    sample = seconds_of([&] {
      send_datagram(client, {link.address(), "ping"});
      send_datagram(server, receive_datagram(server));
      receive_datagram(client);
    });
  }
  close(client);
  close(server);
  return median(samples);
}

}  // namespace mythtrail::bench
