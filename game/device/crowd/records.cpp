#include "game/device/crowd/records.h"

#include <algorithm>

#include "game/device/scores/scores.h"

namespace mythtrail::device {
namespace {

Score crowd_score(const crowd::TeamResult& result, bool won) {
  return {.game = std::string(crowd::game_name), .points = result.hits, .won = won, .detail = encode(result)};
}

}  // namespace

Result<> CrowdRecords::record(const crowd::TeamResult& result, bool won) {
  return Scores(device_).record(crowd_score(result, won));
}

Result<> CrowdRecords::post(const GroupId& group, const crowd::TeamResult& result, bool won) {
  return Scores(device_).post(group, crowd_score(result, won));
}

Result<std::vector<crowd::TeamResult>> CrowdRecords::posted(const GroupId& group) {
  MT_ASSIGN(const auto entries, Scores(device_).posted(group, crowd::game_name));
  std::vector<crowd::TeamResult> results;
  for (const GroupScore& entry : entries) {
    if (const auto result = crowd::decode_result(entry.score.detail)) results.push_back(*result);
  }
  return results;
}

Result<CrowdTotals> CrowdRecords::totals(const GroupId& group) {
  MT_ASSIGN(const auto results, posted(group));
  CrowdTotals totals;
  for (const crowd::TeamResult& result : results) {
    if (result.mode == crowd::Mode::bomb) {
      ++(result.left_points > result.right_points ? totals.left_wins : totals.right_wins);
    } else {
      totals.longest_flight_seconds = std::max(totals.longest_flight_seconds, result.longest_flight_seconds);
    }
  }
  return totals;
}

}  // namespace mythtrail::device
