#include "sync/net/websocket/caller.h"

#include <algorithm>
#include <bit>

#include "base/text.h"

namespace mythtrail::sync {
namespace {

namespace ip = boost::asio::ip;

// A socket that takes both kinds shows an IPv4 caller as ::ffff:a.b.c.d.
ip::address unmapped(const ip::address& host) {
  if (host.is_v6() && host.to_v6().is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, host.to_v6());
  return host;
}

Address as_address(const ip::address_v4& host, std::uint16_t port) {
  return {std::bit_cast<std::uint32_t>(host.to_bytes()), port};
}

bool is_local(const ip::address& host) {
  if (host.is_v4()) return as_address(host.to_v4(), 0).is_private();
  const bool is_unique_local = (host.to_v6().to_bytes()[0] & 0xFE) == 0xFC;
  return host.is_loopback() || host.to_v6().is_link_local() || is_unique_local;
}

// Whoever has one IPv6 address has its whole network.
ip::address network_of(const ip::address& host) {
  if (host.is_v4()) return host;
  ip::address_v6::bytes_type bytes = host.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return ip::address_v6(bytes);
}

// Reads an address that may have brackets and a port.
std::optional<ip::address> numeric_host_in(std::string_view text) {
  if (text.starts_with('[')) {
    text = text.substr(1, text.find(']') - 1);
  } else if (std::ranges::count(text, ':') == 1) {
    text = text.substr(0, text.find(':'));
  }
  boost::system::error_code error;
  const ip::address host = ip::make_address(std::string(text), error);
  return error ? std::nullopt : std::optional(unmapped(host));
}

// The last entry is the proxy's own. Those before it are its caller's word.
Source forwarded_source(const HttpRequest& request) {
  const std::string_view chain = request.header("x-forwarded-for");
  const auto host = numeric_host_in(trimmed(chain.substr(chain.rfind(',') + 1)));
  return host ? Source(network_of(*host)) : std::nullopt;
}

// Any page on the internet can make a local browser call, and can point its own name at a local address. A
// browser says which page it is, and without TLS only a number or localhost is surely this server's name.
bool is_for_foreign_page(const Remote& remote, const HttpRequest& request) {
  if (!request.headers.contains("origin")) return false;
  const std::string_view host = request.header("host");
  if (request.header("origin") != fmt::format("{}://{}", remote.uses_tls ? "https" : "http", host))
    return true;
  return !remote.uses_tls && !numeric_host_in(host) && host.substr(0, host.find(':')) != "localhost";
}

}  // namespace

Source source_of(const Remote& remote, Proxy proxy) {
  const ip::address host = unmapped(remote.host);
  const bool may_be_proxy = proxy == Proxy::yes || (proxy == Proxy::unknown && is_local(host));
  return may_be_proxy ? std::nullopt : Source(network_of(host));
}

Caller caller_of(const Remote& remote, Proxy proxy, const HttpRequest& request) {
  const Source source = source_of(remote, proxy);
  if (!source) return {.source = forwarded_source(request)};
  const ip::address host = unmapped(remote.host);
  if (!is_local(host)) return {host.is_v4() ? as_address(host.to_v4(), remote.port) : Address(), source};
  if (is_forwarded(request) || is_for_foreign_page(remote, request)) return {.source = source};
  return {as_address(host.is_v4() ? host.to_v4() : ip::address_v4::loopback(), remote.port), source};
}

bool is_from_own_page(const Remote& remote, Proxy proxy, const HttpRequest& request) {
  if (proxy != Proxy::no || !unmapped(remote.host).is_loopback() || is_forwarded(request)) return false;
  // A page's GET names no origin if it goes to the page's own host, so that host has to be checked.
  const std::string_view host = request.header("host");
  const std::optional<ip::address> number = numeric_host_in(host);
  if (number ? !number->is_loopback() : host.substr(0, host.find(':')) != "localhost") return false;
  const std::string_view site = request.header("sec-fetch-site");
  return (site.empty() || site == "same-origin" || site == "none") && !is_for_foreign_page(remote, request);
}

bool is_forwarded(const HttpRequest& request) {
  return std::ranges::any_of(request.headers, [](const auto& header) {
    const std::string& name = header.first;
    return name.starts_with("x-forwarded-") || name == "forwarded" || name == "x-real-ip" || name == "via";
  });
}

}  // namespace mythtrail::sync
