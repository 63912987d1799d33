#include "sync/net/lookup.h"

#include <enet/enet.h>

#include <charconv>
#include <thread>

#include "base/text.h"

namespace mythtrail::sync {
namespace {

bool is_four_numbers(const std::string& host) {
  ENetAddress unused{};
  return enet_address_set_host_ip(&unused, host.c_str()) == 0;
}

}  // namespace

Result<HostAndPort> HostAndPort::parse(std::string_view text) {
  text = trimmed(text);
  const auto colon = text.find(':');
  HostAndPort parsed{.host = std::string(text.substr(0, colon))};
  // The resolver would fill in a missing number, and read 020 as 16.
  const bool is_name = parsed.host.find_first_not_of("0123456789.") != std::string::npos;
  bool well_formed = is_name || is_four_numbers(parsed.host);
  if (colon != std::string_view::npos) {
    const auto [end, error] =
        std::from_chars(text.data() + colon + 1, text.data() + text.size(), parsed.port);
    well_formed = well_formed && error == std::errc() && end == text.data() + text.size();
  }
  if (well_formed) return parsed;
  return fail(ErrorCode::invalid, "\"{}\" is not an address. Write it as host:port, like 192.168.1.20:{}.",
              text, default_port);
}

Result<Address> HostAndPort::look_up() const {
  ENetAddress found{};
  if (enet_address_set_host(&found, host.c_str()) == 0) return Address{found.host, port};
  return fail(ErrorCode::unreachable,
              "No computer called \"{}\" was found. Check the spelling, or use its IPv4 address.", host);
}

std::future<Result<Address>> HostAndPort::look_up_later() const {
  // Not std::async, whose future waits when it is destroyed.
  std::packaged_task<Result<Address>()> task([*this] { return look_up(); });
  auto answer = task.get_future();
  if (is_four_numbers(host)) {
    task();
  } else {
    std::thread(std::move(task)).detach();
  }
  return answer;
}

}  // namespace mythtrail::sync
