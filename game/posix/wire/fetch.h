// What the game and its helper mythtrail-fetch agree on.
//
//   mythtrail-fetch URL SECONDS [NAME=VALUE]...   ->   a FetchHeader, then the body as it comes
//
// It makes one GET request, with the pairs added to the query. If no whole answer has come after SECONDS, it
// ends with status 1 and the cause on standard error.
#pragma once

#include <cstdint>

namespace mythtrail::posix::wire {

struct FetchHeader {
  std::int64_t status = 0;
  std::int64_t retry_after_seconds = 0;  // 0 if the server names no time.
};

}  // namespace mythtrail::posix::wire
