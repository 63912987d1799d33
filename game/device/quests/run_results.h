#pragma once

#include <map>

#include "game/device/quests/runs.h"
#include "game/rules/quest/graph.h"

namespace mythtrail::device {

// The runs of Workshop::results, replayed one at a time and in any number of transactions.
class RunResults {
 public:
  // Takes those that the group has now, and that `reader` may read.
  RunResults(sync::Database& db, const sync::Group& group, const sync::PlayerId& reader);

  [[nodiscard]] bool complete() const { return results_.size() == rows_.size(); }
  void replay_next(sync::Database& db);
  [[nodiscard]] std::vector<RunResult> take() && { return std::move(results_); }

 private:
  struct Version {
    std::shared_ptr<const quest::Quest> quest;
    std::optional<quest::Graph> graph;
  };

  std::vector<RunRow> rows_;
  std::map<std::pair<QuestRef, QuestVersion>, Version> versions_;
  std::vector<RunResult> results_;
};

}  // namespace mythtrail::device
