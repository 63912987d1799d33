#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "sync/net/enet/udp_beacon.h"

namespace mythtrail::sync {
namespace {

std::uint32_t host_of(const sockaddr* address) {
  return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
}

}  // namespace

std::vector<Interface> local_interfaces() {
  std::vector<Interface> interfaces;
  ifaddrs* list = nullptr;
  if (getifaddrs(&list) != 0) return interfaces;
  for (const ifaddrs* entry = list; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
        (entry->ifa_flags & IFF_UP) == 0 || (entry->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK)) == 0) {
      continue;
    }
    const std::uint32_t host = host_of(entry->ifa_addr);
    interfaces.push_back({host, host | ~host_of(entry->ifa_netmask), (entry->ifa_flags & IFF_LOOPBACK) != 0});
  }
  freeifaddrs(list);
  return interfaces;
}

}  // namespace mythtrail::sync
