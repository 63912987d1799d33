#include "sync/net/address.h"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <charconv>

#include "sync/net/webrtc_address.h"

namespace mythtrail::sync {
namespace {

using Octets = std::array<std::uint8_t, 4>;

template <typename Number>
bool read_whole(std::string_view digits, Number& number) {
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return error == std::errc() && end == digits.data() + digits.size();
}

}  // namespace

bool Address::is_private() const {
  const auto [first, second, third, fourth] = std::bit_cast<Octets>(host);
  return is_loopback() || first == 10 || (first == 172 && second >= 16 && second < 32) ||
         (first == 192 && second == 168) || (first == 169 && second == 254);
}

bool Address::is_loopback() const {
  return std::bit_cast<Octets>(host).front() == 127;
}

std::string Address::text() const {
  const auto octets = std::bit_cast<Octets>(host);
  return fmt::format("{}:{}", fmt::join(octets, "."), port);
}

Result<HostAndPort> HostAndPort::parse(std::string_view text) {
  if (has_webrtc_part(text)) MT_TRY(WebRtcAddress::parse(text));
  text = without_webrtc_part(text);
  const auto colon = text.find(':');
  HostAndPort parsed{.host = std::string(text.substr(0, colon))};
  const bool is_name = parsed.host.find_first_not_of("0123456789.") != std::string::npos;
  if ((is_name || parsed.numeric()) &&
      (colon == std::string_view::npos || read_whole(text.substr(colon + 1), parsed.port))) {
    return parsed;
  }
  return fail(ErrorCode::invalid, "\"{}\" is not an address. Write it as host:port, like 192.168.1.20:{}.",
              text, default_port);
}

// Exactly four, with no leading zero: a resolver would fill in a missing number, and read 020 as 16.
std::optional<Address> HostAndPort::numeric() const {
  Octets octets{};
  std::string_view rest = host;
  for (std::uint8_t& octet : octets) {
    const std::string_view digits = rest.substr(0, rest.find('.'));
    if (!read_whole(digits, octet)) return std::nullopt;
    rest.remove_prefix(std::min(digits.size() + 1, rest.size()));
  }
  if (fmt::to_string(fmt::join(octets, ".")) != host) return std::nullopt;
  return Address{std::bit_cast<std::uint32_t>(octets), port};
}

tl::unexpected<Error> HostAndPort::unknown() const {
  return fail(ErrorCode::unreachable,
              "No computer called \"{}\" was found. Check the spelling, or use its IPv4 address.", host);
}

}  // namespace mythtrail::sync
