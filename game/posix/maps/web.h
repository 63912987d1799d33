// Asking a server that others pay for, and as rarely as it wishes.
#pragma once

#include <chrono>
#include <filesystem>
#include <stop_token>
#include <vector>

#include "base/bytes.h"
#include "base/result.h"

namespace mythtrail::posix {

struct WebRequest {
  std::string server;  // What to call it in a message, as in "The map server".
  std::string url;
  std::vector<std::string> query;  // Each "name=value", not yet escaped.
  std::chrono::seconds patience{};
  std::size_t most_bytes = 0;
};

// The body of a whole answer with status 200. `unreachable` means that none came.
//
// A request waits until a second has passed since the last one to its URL. A server that says it is busy is
// left alone for as long as it asks, and for at least half a minute: until then requests are refused here.
// Both times are kept in `notes`, so they outlast the program. Nothing is ever tried again by itself.
Result<Bytes> ask_server(const WebRequest& request, const std::filesystem::path& notes,
                         const std::stop_token& stop);

// A file in `notes` that belongs to `key`.
[[nodiscard]] std::filesystem::path note_on(const std::filesystem::path& notes, std::string_view key);

}  // namespace mythtrail::posix
