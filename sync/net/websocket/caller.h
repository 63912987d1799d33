// Who is behind a connection, as far as that can be known.
//
// A proxy's callers all arrive from the proxy's address, which is usually a private one. No header proves
// that there is no proxy: many add none, and pass on whatever their caller made up. So a caller counts as
// local only if the operator has said that there is none.
#pragma once

#include <boost/asio/ip/address.hpp>

#include "sync/net/websocket/web_server.h"

namespace mythtrail::sync {

// The other end of a TCP connection.
struct Remote {
  boost::asio::ip::address host;
  std::uint16_t port = 0;
  bool uses_tls = false;
};

// What the limits for one address are counted by: an IPv4 address, or an IPv6 network of 64 bits. It is empty
// for what may be a proxy, whose callers cannot be told apart. Only the limits for all callers hold for
// those.
using Source = std::optional<boost::asio::ip::address>;

struct Caller {
  // Private only if the caller is known to be local, and then loopback stands for an IPv6 address. It is
  // 0.0.0.0 for any other caller who has no public IPv4 address.
  Address address;
  Source source;
};

// Before any request has been read.
[[nodiscard]] Source source_of(const Remote& remote, Proxy proxy);
[[nodiscard]] Caller caller_of(const Remote& remote, Proxy proxy, const HttpRequest& request);

// Whether the caller is a program on this computer, or a page that this server gave to a browser there. Such
// a page calls it by a loopback address or as localhost, which no name server can point elsewhere.
[[nodiscard]] bool is_from_own_page(const Remote& remote, Proxy proxy, const HttpRequest& request);

// Whether it has a header that proxies add.
[[nodiscard]] bool is_forwarded(const HttpRequest& request);

}  // namespace mythtrail::sync
