#include "sync/net/address.h"

#include <enet/enet.h>

#include <array>

#include "sync/net/lookup.h"

namespace mythtrail::sync {

Result<Address> Address::resolve(std::string_view text) {
  return HostAndPort::parse(text).and_then(&HostAndPort::look_up);
}

std::string Address::text() const {
  const ENetAddress address{host, port};
  std::array<char, 16> dotted{};
  enet_address_get_host_ip(&address, dotted.data(), dotted.size());
  return fmt::format("{}:{}", dotted.data(), port);
}

}  // namespace mythtrail::sync
