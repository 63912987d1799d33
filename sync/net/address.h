#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

#include "base/result.h"

namespace mythtrail::sync {

inline constexpr std::uint16_t default_port = 47474;

// An IPv4 address and a UDP port.
struct Address {
  std::uint32_t host = 0;  // In network byte order. 0 stands for every interface.
  std::uint16_t port = 0;

  // Reads `host:port`, or a host alone for the default port. Looking up a name may block. It asks the system,
  // so it comes with sync/net/enet.
  static Result<Address> resolve(std::string_view text);

  // Loopback, link-local, or in a range of RFC 1918. A provider's shared range is not: strangers are in it.
  [[nodiscard]] bool is_private() const;
  [[nodiscard]] bool is_loopback() const;

  [[nodiscard]] std::string text() const;
  auto operator<=>(const Address&) const = default;
};

// An address as a player has typed it.
struct HostAndPort {
  std::string host;  // A name, or four numbers.
  std::uint16_t port = default_port;

  static Result<HostAndPort> parse(std::string_view text);

  // Empty if the host is a name, which has to be looked up.
  [[nodiscard]] std::optional<Address> numeric() const;
  // The error for a name that nobody knows.
  [[nodiscard]] tl::unexpected<Error> unknown() const;
};

}  // namespace mythtrail::sync
