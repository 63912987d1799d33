#include "base/addresses.h"

#include <fmt/core.h>

#include <algorithm>

namespace mythtrail {
namespace {

constexpr std::string_view after_scheme = "://";
constexpr std::size_t nowhere = std::string_view::npos;

bool is_host_and_port(std::string_view text) {
  const std::size_t colon = text.find(':', text.starts_with('[') ? text.find(']') : 0);
  return text.substr(0, colon).find_first_of("=&; ") == nowhere &&
         (colon == nowhere || text.find_first_not_of("0123456789", colon + 1) == nowhere);
}

}  // namespace

std::string origin_of(std::string_view address) {
  const std::size_t end_of_scheme = std::min(address.find_first_of(":=?@"), address.size());
  const std::string_view scheme = address.substr(0, end_of_scheme);
  std::string_view rest = address.substr(end_of_scheme);
  if (!rest.starts_with(after_scheme)) return fmt::format("{}…", scheme);
  rest.remove_prefix(after_scheme.size());

  const std::size_t end_of_host = rest.find_first_of("/?#");
  const std::size_t start_of_host = rest.rfind('@') + 1;
  // An @ after that end may close a password with a slash in it, or lie inside one in the query.
  if (start_of_host > end_of_host) return fmt::format("{}://…", scheme);
  const std::string_view host = rest.substr(0, end_of_host).substr(start_of_host);
  if (!is_host_and_port(host)) return fmt::format("{}://…", scheme);
  return fmt::format("{}://{}{}", scheme, host, end_of_host == nowhere ? "" : "/…");
}

std::string without_password(std::string_view typed) {
  const bool suspect = typed.find('=') != nowhere || typed.find('@', typed.find(':')) != nowhere;
  return suspect ? origin_of(typed) : std::string(typed);
}

std::string hiding_password_of(std::string_view word, std::string message) {
  if (word.find(after_scheme) == nowhere) return message;
  const std::string shown = without_password(word);
  for (std::size_t at = message.find(word); at != nowhere; at = message.find(word, at + shown.size()))
    message.replace(at, word.size(), shown);
  return message;
}

}  // namespace mythtrail
