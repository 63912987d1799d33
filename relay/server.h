// The running relay: the sync engine's endpoint under the operator's rules.
#pragma once

#include "relay/system.h"
#include "relay/web.h"

namespace mythtrail::relay {

using ConfigReader = std::function<Result<Config>()>;

// Prints `listening on ADDR` once it is ready, then `web on URL` if it has a web side, and logs to standard
// error. An error is why it could not start.
Result<> serve(const Folders& folders, const ConfigReader& read_settings, Requests& requests,
               Companion* companion = nullptr);

}  // namespace mythtrail::relay
