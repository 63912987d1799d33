#pragma once

#include <map>

#include "game/device/quests/stored_run.h"
#include "game/rules/quest/graph.h"

namespace mythtrail::device {

// Those of the group's runs that `reader` may read.
std::vector<RunRow> readable_runs(sync::Database& db, const sync::Group& group, const sync::PlayerId& reader);

// Replays runs, in any number of transactions, and loads each version of a quest once.
class RunResults {
 public:
  [[nodiscard]] RunResult of(sync::Database& db, const RunRow& row);

  // The very versions that the results point to.
  QuestVersions& versions(sync::Database& db, const QuestRef& ref) { return known(db, ref).versions; }
  // As it was when first asked for. Null if it cannot be read.
  std::shared_ptr<const quest::Quest> newest(sync::Database& db, const QuestRef& ref) {
    return known(db, ref).newest;
  }
  QuestVersion newest_version(sync::Database& db, const QuestRef& ref) {
    return known(db, ref).newest_version;
  }

 private:
  struct Known {
    QuestVersions versions;
    QuestVersion newest_version;
    std::shared_ptr<const quest::Quest> newest;
    std::map<const quest::Quest*, quest::Graph> graphs;
  };

  Known& known(sync::Database& db, const QuestRef& ref);

  std::map<QuestRef, Known> quests_;
};

}  // namespace mythtrail::device
