#include "tools/bench/links/emulated_network.h"

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/ethernet.h>
#include <net/if.h>
#include <net/if_arp.h>
#include <netinet/ip.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <cstring>

namespace mythtrail::bench {
namespace {

constexpr std::uint32_t emulated_subnet = 0x0a4d0000;
constexpr std::uint32_t emulated_netmask = 0xffffff00;
constexpr std::size_t most_emulated_hosts = 250;
// All interfaces have this one, so nobody has to ask for another's.
constexpr std::array<std::uint8_t, ETH_ALEN> common_hardware_address{2, 0, 0, 0, 0, 1};
// Waking for each packet of a busy link would cost several times the CPU.
constexpr std::chrono::microseconds shortest_carrier_turn{250};
constexpr std::chrono::milliseconds longest_carrier_turn{20};

ifreq request_for(std::string_view interface) {
  ifreq request{};
  interface.copy(request.ifr_name, IFNAMSIZ - 1);
  return request;
}

// Makes `tap` the interface of the calling thread's namespace.
bool set_up_interfaces(int tap, std::uint32_t own_address) {
  const int control = socket(AF_INET, SOCK_DGRAM, 0);
  ifreq request = request_for("eth0");
  const auto set_address = [&](unsigned long which, std::uint32_t address) {
    const sockaddr_in value{.sin_family = AF_INET, .sin_addr = {address}};
    std::memcpy(&request.ifr_addr, &value, sizeof value);
    return ioctl(control, which, &request) == 0;
  };
  request.ifr_flags = IFF_TAP | IFF_NO_PI;
  bool done = ioctl(tap, TUNSETIFF, &request) == 0;
  request.ifr_hwaddr.sa_family = ARPHRD_ETHER;
  std::memcpy(request.ifr_hwaddr.sa_data, common_hardware_address.data(), ETH_ALEN);
  done = done && ioctl(control, SIOCSIFHWADDR, &request) == 0 && set_address(SIOCSIFADDR, own_address) &&
         set_address(SIOCSIFNETMASK, htonl(emulated_netmask));
  // Packets are to be dropped by the Wiring alone. Only the machine's own root may ask for this much room.
  request.ifr_qlen = 10'000;
  ioctl(control, SIOCSIFTXQLEN, &request);
  request.ifr_flags = IFF_UP | IFF_NOARP;
  done = done && ioctl(control, SIOCSIFFLAGS, &request) == 0;
  request = request_for("lo");
  request.ifr_flags = IFF_UP;
  done = done && ioctl(control, SIOCSIFFLAGS, &request) == 0;
  close(control);
  return done;
}

}  // namespace

Result<std::unique_ptr<EmulatedNetwork>> EmulatedNetwork::open(const NetworkPlan& plan) {
  MT_CHECK(plan.hosts <= most_emulated_hosts && plan.link.bits_a_second > 0);
  std::unique_ptr<EmulatedNetwork> network(new EmulatedNetwork(plan));
  Result<> added;
  std::jthread([&] {
    while (added && network->hosts_.size() < plan.hosts) added = network->add_host();
  }).join();
  MT_TRY(added);
  network->carrier_ = std::jthread([it = network.get()](const std::stop_token& stop) { it->carry(stop); });
  return network;
}

EmulatedNetwork::~EmulatedNetwork() {
  carrier_ = {};
  for (const Host& host : hosts_) {
    close(host.tap);
    close(host.network_namespace);
  }
}

sync::Address EmulatedNetwork::address(HostNumber host, std::uint16_t port) {
  return {htonl(emulated_subnet + 1 + static_cast<std::uint32_t>(host)), port};
}

void EmulatedNetwork::enter(HostNumber host) const {
  MT_CHECK(setns(hosts_.at(host).network_namespace, CLONE_NEWNET) == 0);
}

HostTraffic EmulatedNetwork::traffic(HostNumber host) const {
  const std::scoped_lock lock(mutex_);
  return wiring_.traffic(host);
}

LinkClock::duration EmulatedNetwork::worst_lateness() const {
  const std::scoped_lock lock(mutex_);
  return worst_lateness_;
}

// Leaves the calling thread on the new host.
Result<> EmulatedNetwork::add_host() {
  if (unshare(CLONE_NEWNET) != 0) {
    return fail(
        ErrorCode::io,
        "This benchmark makes network namespaces. Run it as root, or under `unshare --map-root-user`.");
  }
  const std::uint32_t own_address = address(hosts_.size(), 0).host;
  const Host& host = hosts_.emplace_back(Host{::open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC),
                                              ::open("/dev/net/tun", O_RDWR | O_NONBLOCK | O_CLOEXEC)});
  if (host.network_namespace >= 0 && host.tap >= 0 && set_up_interfaces(host.tap, own_address)) return {};
  return fail(ErrorCode::io, "This benchmark needs /dev/net/tun, and could not make an interface with it.");
}

void EmulatedNetwork::carry(const std::stop_token& stop) {
  // A network does not wait for its hosts' CPU. Where this is refused, worst_lateness() shows the harm.
  const sched_param lowest_real_time{.sched_priority = 1};
  pthread_setschedparam(pthread_self(), SCHED_FIFO, &lowest_real_time);

  std::vector<pollfd> taps(hosts_.size());
  for (HostNumber host = 0; host < hosts_.size(); ++host) taps[host] = {hosts_[host].tap, POLLIN, 0};
  for (LinkClock::time_point due = LinkClock::now(); !stop.stop_requested();) {
    const std::chrono::nanoseconds patience = due - LinkClock::now();
    const timespec timeout{0, std::max<std::int64_t>(patience.count(), 0)};
    ppoll(taps.data(), taps.size(), &timeout, nullptr);
    const LinkClock::time_point now = LinkClock::now();
    {
      const std::scoped_lock lock(mutex_);
      worst_lateness_ = std::max(worst_lateness_, now - due);
      for (HostNumber host = 0; host < hosts_.size(); ++host)
        if (taps[host].revents != 0) collect(host, now);
      while (const std::optional<Packet> packet = wiring_.take_arrival(now)) deliver(*packet);
      due = std::min(wiring_.next_deadline().value_or(LinkClock::time_point::max()),
                     now + longest_carrier_turn);
    }
    std::this_thread::sleep_until(now + shortest_carrier_turn);
  }
}

void EmulatedNetwork::collect(HostNumber host, LinkClock::time_point now) {
  ether_header link_header{};
  std::array<char, ETH_DATA_LEN> content;
  const std::array parts{iovec{&link_header, sizeof link_header}, iovec{content.data(), content.size()}};
  for (ssize_t size = 0; (size = readv(hosts_[host].tap, parts.data(), parts.size())) > 0;) {
    if (link_header.ether_type != htons(ETHERTYPE_IP)) continue;
    iphdr header{};
    std::memcpy(&header, content.data(), sizeof header);
    Packet packet{.from = host, .bytes = Bytes(content.data(), size - sizeof link_header)};
    const std::uint32_t to = ntohl(header.daddr);
    if (to != INADDR_BROADCAST && to != (emulated_subnet | ~emulated_netmask)) {
      packet.to = to - emulated_subnet - 1;
      if (*packet.to >= hosts_.size()) continue;
    }
    wiring_.send(std::move(packet), now);
  }
}

void EmulatedNetwork::deliver(const Packet& packet) const {
  ether_header link_header{.ether_type = htons(ETHERTYPE_IP)};
  std::ranges::copy(common_hardware_address, link_header.ether_dhost);
  std::ranges::copy(common_hardware_address, link_header.ether_shost);
  const std::array parts{iovec{&link_header, sizeof link_header},
                         iovec{const_cast<char*>(packet.bytes.data()), packet.bytes.size()}};
  MT_CHECK(writev(hosts_[*packet.to].tap, parts.data(), parts.size()) > 0);
}

}  // namespace mythtrail::bench
