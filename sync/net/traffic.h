#pragma once

#include <cstdint>

namespace mythtrail::sync {

// All UDP payload of one socket, with the transport's headers, acknowledgements and repeats.
struct Traffic {
  std::uint64_t bytes_sent = 0;
  std::uint64_t bytes_received = 0;
};

}  // namespace mythtrail::sync
