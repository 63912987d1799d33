#pragma once

#include "game/ports/web.h"

namespace mythtrail::posix {

// Runs mythtrail-fetch, so the game starts without loading libcurl.
class HelperWeb final : public ports::Web {
 public:
  Result<ports::WebAnswer> fetch(const ports::WebRequest& request, std::chrono::nanoseconds delay,
                                 const std::stop_token& stop) override;
};

}  // namespace mythtrail::posix
