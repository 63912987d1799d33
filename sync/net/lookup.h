// From what a player has typed to an Address.
#pragma once

#include <future>

#include "sync/net/address.h"

namespace mythtrail::sync {

struct HostAndPort {
  std::string host;  // A name, or four numbers.
  std::uint16_t port = default_port;

  // Asks no name server.
  static Result<HostAndPort> parse(std::string_view text);

  // A name server that does not answer can keep this waiting for many seconds.
  [[nodiscard]] Result<Address> look_up() const;
  // Does that waiting on a thread of its own, which nothing ever has to wait for. Numbers are ready at once.
  [[nodiscard]] std::future<Result<Address>> look_up_later() const;
};

}  // namespace mythtrail::sync
