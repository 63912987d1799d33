#pragma once

#include "game/device/device.h"
#include "game/device/quests/quest_types.h"

namespace mythtrail::screens {

// What a quest's station asks of a side game.
class Goal {
 public:
  // `station` is a side game that is open in `run`.
  Goal(device::Device& device, device::RunState run, std::string station);

  [[nodiscard]] const device::RunState& run() const { return run_; }
  [[nodiscard]] const quest::GameTask& game() const {
    return std::get<quest::GameTask>(state().station->task);
  }
  [[nodiscard]] geo::Point place() const { return state().at.value_or(geo::Point()); }
  // Where the game's spots lie in this run.
  [[nodiscard]] std::vector<geo::Point> spots() const;
  [[nodiscard]] int wins() const { return state().progress.games_won; }
  // Once it is, the game celebrates and closes itself, and the station's story goes on.
  [[nodiscard]] bool met() const { return state().progress.done; }

  // Stores one win.
  Result<> win();

 private:
  [[nodiscard]] const device::StationState& state() const { return *run_.find(station_); }

  device::Device* device_;
  device::RunState run_;
  std::string station_;
};

}  // namespace mythtrail::screens
