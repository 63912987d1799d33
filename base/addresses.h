// Showing an address that may hold a password. People type one before the host, in the path or in the query,
// and do not escape its signs, so no URL parser finds it. These show only what cannot be part of one.
#pragma once

#include <string>
#include <string_view>

namespace mythtrail {

// The scheme, host and port of an address, as "rtsp://cam:554/…", or "rtsp://…" where the host is in doubt.
[[nodiscard]] std::string origin_of(std::string_view address);

// `typed` as it is, unless it has the signs of a password: an = or else an @ after a colon. It is then cut
// short before them. For what may be an address, however mistyped, or something else.
[[nodiscard]] std::string without_password(std::string_view typed);

// `message`, with `word` shown without its password if that is an address.
[[nodiscard]] std::string hiding_password_of(std::string_view word, std::string message);

}  // namespace mythtrail
