#include "sync/net/address.h"

#include <enet/enet.h>

#include <array>
#include <bit>

#include "sync/net/lookup.h"

namespace mythtrail::sync {

Result<Address> Address::resolve(std::string_view text) {
  return HostAndPort::parse(text).and_then(&HostAndPort::look_up);
}

bool Address::is_private() const {
  const auto [first, second, third, fourth] = std::bit_cast<std::array<std::uint8_t, 4>>(host);
  return first == 127 || first == 10 || (first == 172 && second >= 16 && second < 32) ||
         (first == 192 && second == 168) || (first == 169 && second == 254);
}

std::string Address::text() const {
  const ENetAddress address{host, port};
  std::array<char, 16> dotted{};
  enet_address_get_host_ip(&address, dotted.data(), dotted.size());
  return fmt::format("{}:{}", dotted.data(), port);
}

}  // namespace mythtrail::sync
