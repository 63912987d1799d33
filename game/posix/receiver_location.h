#pragma once

#include <thread>

#include "game/ports/location.h"

namespace mythtrail::posix {

// Listens to a Receiver on a thread. Only one source is watched at a time.
class ReceiverLocation final : public ports::Location {
 public:
  explicit ReceiverLocation(ports::Jobs& jobs) : jobs_(jobs) {}

  [[nodiscard]] std::unique_ptr<ports::Activity> watch(const ports::PositionSource& source,
                                                       ports::Callback<ports::Heard> hear) override;

 private:
  ports::Jobs& jobs_;
  std::jthread thread_;
};

}  // namespace mythtrail::posix
