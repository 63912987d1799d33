#pragma once

#include <functional>

#include "game/device/quests/run_results.h"
#include "game/device/results/grid.h"

namespace mythtrail::results {

// Makes a group's report in steps, between which the device may be used and changed. A step replays one run,
// or reads one quest's release or the teams, or sums up one quest. It holds the runs of one quest at a time.
//
// The report has the runs and quests that were there at the first step. Of what came later it may show a
// part, so load again if the device's revision has changed.
class ReportLoader {
 public:
  ReportLoader(device::Device& device, const device::GroupId& group) : device_(device), group_id_(group) {}
  ReportLoader(const ReportLoader&) = delete;
  ReportLoader& operator=(const ReportLoader&) = delete;

  // Takes a step, and more while `has_time` says so, in one transaction. After the report or an error, the
  // loader is used up.
  Result<std::optional<Report>> work(const std::function<bool()>& has_time);

 private:
  enum class Phase : std::uint8_t { listing, reading_releases, summing_up, done };
  struct Listed {
    std::vector<device::RunRow> rows;
    Release release;
  };
  using Quests = std::map<device::QuestRef, Listed>;

  Result<> step(sync::Database& db);
  Result<> list(sync::Database& db);
  Result<> read_next_release();
  Result<> read_teams();
  void work_on_next_quest(sync::Database& db);
  Played played_of(sync::Database& db, const device::QuestRef& ref, const Release& release);

  device::Device& device_;
  device::GroupId group_id_;
  Phase phase_ = Phase::listing;
  sync::Group group_;
  device::RunResults replays_;
  Quests quests_;
  Quests::iterator next_quest_;
  std::vector<device::RunResult> runs_;  // Of that quest, so far.
  Report report_;
};

}  // namespace mythtrail::results
