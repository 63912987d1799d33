#include "game/device/quests/run_results.h"

#include <algorithm>

#include "game/device/groups/rights.h"
#include "game/device/quests/editions.h"

namespace mythtrail::device {

std::vector<RunRow> readable_runs(sync::Database& db, const sync::Group& group,
                                  const sync::PlayerId& reader) {
  std::vector<RunRow> rows = runs_in(db, group.id);
  // What 0.1.0 stored can be opened by every member, and a dismissed leader keeps their earlier keys.
  std::erase_if(rows, [&](const RunRow& row) {
    return row.player != reader && !supervises(group, reader, row.id.ref.author);
  });
  return rows;
}

RunResults::Known& RunResults::known(sync::Database& db, const QuestRef& ref) {
  const auto [entry, is_new] = quests_.try_emplace(ref, Known{QuestVersions(ref)});
  Known& about = entry->second;
  if (!is_new) return about;
  if (const Result<QuestVersion> version = device::newest_version(db, ref)) {
    about.newest_version = *version;
    about.newest = about.versions.get(db, *version);
  }
  return about;
}

RunResult RunResults::of(sync::Database& db, const RunRow& row) {
  Known& about = known(db, row.id.ref);
  StoredRun stored(db, row);
  RunResult result{.player = row.player,
                   .ref = row.id.ref,
                   .version = stored.last_version(),
                   .quest = about.versions.get(db, stored.last_version()),
                   .attempt = row.id.attempt,
                   .finished = row.finished,
                   .only_writer = stored.only_writer()};
  if (!result.quest) return result;
  result.run = stored.replay_on(*result.quest, db, about.versions);
  const quest::Graph& graph = about.graphs.try_emplace(result.quest.get(), *result.quest).first->second;
  if (const quest::Station* ending = graph.ending(result.run)) result.ending = ending->id;
  result.finished = result.ending.has_value();
  result.has_no_gap = graph.has_no_gap(result.run) &&
                      (row.id.version == about.newest_version ||
                       std::ranges::count(offered_versions(db, row.id.ref), row.id.version) > 0);

  result.current = about.newest ? about.newest : result.quest;
  if (result.current != result.quest) result.on_newer = stored.replay_on(*result.current, db, about.versions);
  return result;
}

}  // namespace mythtrail::device
