#pragma once

#include "game/device/device.h"
#include "game/rules/quest/quest.h"
#include "game/side/attention/report.h"

namespace mythtrail::device {

// Whether the game was won. Without a `station` it takes what a station asks unless its author says
// otherwise.
[[nodiscard]] bool wins_attention(const attention::Report& report, const quest::GameTask* station);

// The player's games of Attention.
class AttentionRecords {
 public:
  explicit AttentionRecords(Device& device) : device_(device) {}

  // Won or not, its points count for the leaderboards.
  Result<> record(const attention::Report& report, bool won);
  // Oldest first.
  Result<std::vector<attention::Report>> history();
  // A game starts at the pace at which the one before it ended.
  Result<attention::Millis> next_window();

 private:
  Device& device_;
};

}  // namespace mythtrail::device
