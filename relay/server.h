// The running relay: the sync engine's endpoint under the operator's rules.
#pragma once

#include <csignal>

#include "relay/config.h"

namespace mythtrail::relay {

// Prints `listening on ADDR` once it is ready, and logs to standard error. When `stop` is set it says goodbye
// to every peer and returns. An error is why it could not start.
Result<> serve(const std::filesystem::path& data, const Config& config,
               const volatile std::sig_atomic_t& stop);

}  // namespace mythtrail::relay
