#include "game/device/quests/run_results.h"

#include "game/device/groups/rights.h"
#include "game/device/quests/editions.h"

namespace mythtrail::device {

RunResults::RunResults(sync::Database& db, const sync::Group& group, const sync::PlayerId& reader)
    : rows_(runs_in(db, group.id)) {
  // What 0.1.0 stored can be opened by every member, and a dismissed leader keeps their earlier keys.
  std::erase_if(rows_, [&](const RunRow& row) {
    return row.player != reader && !supervises(group, reader, row.id.ref.author);
  });
}

void RunResults::replay_next(sync::Database& db) {
  const RunRow& row = rows_.at(results_.size());
  const auto [entry, is_new] = versions_.try_emplace({row.id.ref, row.id.version});
  Version& version = entry->second;
  if (is_new) version.quest = load_edition(db, row.id.ref, row.id.version).value_or(Edition()).quest;
  if (is_new && version.quest) version.graph.emplace(*version.quest);

  RunResult& result = results_.emplace_back(RunResult{.player = row.player,
                                                      .ref = row.id.ref,
                                                      .version = row.id.version,
                                                      .quest = version.quest,
                                                      .attempt = row.id.attempt,
                                                      .finished = row.finished});
  if (!version.quest) return;
  result.run = replay_run(db, row, *version.quest);
  if (const quest::Station* ending = version.graph->ending(result.run)) result.ending = ending->id;
  result.finished = result.ending.has_value();
}

}  // namespace mythtrail::device
