// Fetching from a web server, which only the player's own wish may cause.
#pragma once

#include <chrono>
#include <stop_token>
#include <vector>

#include "base/bytes.h"
#include "base/result.h"

namespace mythtrail::ports {

struct WebRequest {
  std::string url;
  std::vector<std::string> query;   // Each "name=value", not yet escaped.
  std::chrono::seconds patience{};  // For the whole answer.
  std::size_t most_bytes = 0;
};

struct WebAnswer {
  int status = 0;
  std::chrono::seconds retry_after{};  // 0 if the server names no time.
  Bytes body;
};

class Web {
 public:
  virtual ~Web() = default;

  // Waits for `delay`, and makes one GET request. A whole answer is a success, whatever its status. It fails
  // as `limit` once the body has more than `most_bytes`, and as `unreachable`, with the bare cause, if no
  // whole answer comes or `stop` is requested.
  virtual Result<WebAnswer> fetch(const WebRequest& request, std::chrono::nanoseconds delay,
                                  const std::stop_token& stop) = 0;
};

}  // namespace mythtrail::ports
