// The ways of hearing a GPS receiver. Each call may block.
#pragma once

#include <filesystem>
#include <memory>
#include <stop_token>

#include "game/device/position_source.h"
#include "game/rules/geo/reading.h"

namespace mythtrail::platform {

// Reads a GPX track or a receiver's log. Errors name the file.
Result<std::vector<geo::Reading>> load_track(const std::filesystem::path& file);
// The same, as the fixes that would move a player. Refused if there are none.
Result<std::vector<geo::Fix>> load_walk(const std::filesystem::path& file);

// One connection to a receiver. After an error, drop it and connect again.
class Receiver {
 public:
  struct Heard {
    std::vector<geo::Reading> readings;
    bool understood = false;  // Something made sense, if only that there is no fix.
    bool ended = false;       // A replay has no more.
  };

  // `source` is_receiver(). Gives up soon after `stop` is requested.
  static Result<std::unique_ptr<Receiver>> connect(const device::PositionSource& source,
                                                   const std::stop_token& stop);
  virtual ~Receiver() = default;

  // Waits a fifth of a second at most.
  virtual Result<Heard> listen() = 0;
};

}  // namespace mythtrail::platform
