#include <winsock2.h>
// These need the one above.
#include <iphlpapi.h>

#include <algorithm>

#include "sync/net/enet/udp_beacon.h"

namespace mythtrail::sync {
namespace {

// The first is the head of a list, and the others are room for the rest of it.
std::vector<IP_ADAPTER_ADDRESSES> adapter_list() {
  constexpr ULONG parts =
      GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> list;
  ULONG size = 16 * 1024;
  ULONG status = ERROR_BUFFER_OVERFLOW;
  while (status == ERROR_BUFFER_OVERFLOW) {
    list.resize(size / sizeof list[0] + 1);
    status = GetAdaptersAddresses(AF_INET, parts, nullptr, list.data(), &size);
  }
  if (status != NO_ERROR) list.clear();
  return list;
}

}  // namespace

// Those with a router come first, since a laptop's others are often those of virtual machines.
std::vector<Interface> local_interfaces() {
  std::vector<Interface> routed;
  std::vector<Interface> others;
  const std::vector<IP_ADAPTER_ADDRESSES> list = adapter_list();
  for (const auto* adapter = list.empty() ? nullptr : list.data(); adapter != nullptr;
       adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_PPP ||
        adapter->IfType == IF_TYPE_TUNNEL)
      continue;
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
      const std::uint32_t host =
          reinterpret_cast<const sockaddr_in*>(entry->Address.lpSockaddr)->sin_addr.s_addr;
      const std::uint32_t host_bits =
          htonl(std::uint64_t{UINT32_MAX} >> std::min<int>(entry->OnLinkPrefixLength, 32));
      (adapter->FirstGatewayAddress != nullptr ? routed : others)
          .push_back({host, host | host_bits, adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK});
    }
  }
  routed.insert(routed.end(), others.begin(), others.end());
  return routed;
}

}  // namespace mythtrail::sync
