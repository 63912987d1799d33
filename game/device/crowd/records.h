#pragma once

#include "game/device/device.h"
#include "game/side/crowd/result.h"

namespace mythtrail::device {

// What a group has achieved in all its games of Crowd ball.
struct CrowdTotals {
  int longest_flight_seconds = 0;  // Of the beach ball.
  int left_wins = 0;               // With the bomb.
  int right_wins = 0;

  bool operator==(const CrowdTotals&) const = default;
};

class CrowdRecords {
 public:
  explicit CrowdRecords(Device& device) : device_(device) {}

  // Into the player's own history. `won` is whether it won a station.
  Result<> record(const crowd::TeamResult& result, bool won);
  // Where every member of `group` can read it.
  Result<> post(const GroupId& group, const crowd::TeamResult& result, bool won);
  // Oldest first.
  Result<std::vector<crowd::TeamResult>> posted(const GroupId& group);
  Result<CrowdTotals> totals(const GroupId& group);

 private:
  Device& device_;
};

}  // namespace mythtrail::device
