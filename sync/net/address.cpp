#include "sync/net/address.h"

#include <enet/enet.h>

#include <array>
#include <charconv>

#include "base/text.h"

namespace mythtrail::sync {

Result<Address> Address::resolve(std::string_view text) {
  text = trimmed(text);
  const auto colon = text.find(':');
  const std::string name(text.substr(0, colon));
  Address address{.port = default_port};
  bool well_formed = !name.empty();
  if (colon != std::string_view::npos) {
    const auto [end, error] =
        std::from_chars(text.data() + colon + 1, text.data() + text.size(), address.port);
    well_formed = well_formed && error == std::errc() && end == text.data() + text.size();
  }
  if (!well_formed) {
    return fail(ErrorCode::invalid, "\"{}\" is not an address. Write it as host:port, like 192.168.1.20:{}.",
                text, default_port);
  }
  ENetAddress found{};
  if (enet_address_set_host(&found, name.c_str()) != 0) {
    return fail(ErrorCode::unreachable,
                "No computer called \"{}\" was found. Check the spelling, or use its IPv4 address.", name);
  }
  address.host = found.host;
  return address;
}

std::string Address::text() const {
  const ENetAddress address{host, port};
  std::array<char, 16> dotted{};
  enet_address_get_host_ip(&address, dotted.data(), dotted.size());
  return fmt::format("{}:{}", dotted.data(), port);
}

}  // namespace mythtrail::sync
