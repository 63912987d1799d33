// The ways of hearing a GPS receiver. Each call may block.
#pragma once

#include <memory>
#include <stop_token>

#include "game/ports/location.h"

namespace mythtrail::posix {

// One connection to a receiver. After an error, drop it and connect again.
class Receiver {
 public:
  // `source` is_receiver(). Gives up soon after `stop` is requested.
  static Result<std::unique_ptr<Receiver>> connect(const ports::PositionSource& source,
                                                   const std::stop_token& stop);
  virtual ~Receiver() = default;

  // Waits a fifth of a second at most.
  virtual Result<ports::Heard> listen() = 0;
};

}  // namespace mythtrail::posix
