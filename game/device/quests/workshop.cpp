#include "game/device/workshop.h"

#include <algorithm>

#include "game/device/quests/editions.h"
#include "game/device/quests/runs.h"
#include "game/device/rights.h"
#include "game/files/faults.h"
#include "game/quest/check.h"
#include "game/quest/codes.h"
#include "game/quest/graph.h"

namespace mythtrail::device {
namespace {

StationCodes codes_for(const sync::Replica& replica, const quest::Quest& quest,
                       const quest::Station& station) {
  const auto code = [&](std::string_view purpose, std::size_t groups) {
    return quest::make_code(
        replica.private_hash(fmt::format("station code/{}/{}/{}", purpose, quest.id, station.id)).view(),
        groups);
  };
  return {.station = station.id,
          .code = code("arrive", 2),
          .target = quest::target_of(station) != nullptr ? code("target", 2) : "",
          .release = code("release", 3)};
}

Result<> check_may_publish(sync::Replica& replica, const GroupId& id) {
  MT_ASSIGN(const sync::Group group, replica.group(id));
  if (is_publisher(group, replica.player())) return {};
  return fail(ErrorCode::refused,
              "In {} only the owner may publish quests. Give them the file, or make a group of your own.",
              files::quoted(group.charter.name));
}

Result<> check_is_author(const sync::Replica& replica, const QuestRef& ref) {
  if (ref.author == replica.player() && ref.space != replica.home()) return {};
  return fail(ErrorCode::refused,
              "Only the author of {} may do that. Ask them, or publish a quest of your own.",
              files::quoted(ref.id));
}

// Makes `edition` the one current version.
Result<Published> supersede(sync::Replica& replica, sync::Database& db, const QuestRef& ref,
                            const Edition& edition) {
  const std::vector<QuestVersion> current = current_versions(db, ref);
  if (current.size() == 1) {
    const Result<Edition> known = load_edition(db, ref, current.front());
    if (known && *known->quest == *edition.quest && known->files == edition.files)
      return Published{ref, current.front()};
  }
  MT_ASSIGN(const QuestVersion version, store_edition(replica, ref.space, edition, current));
  return Published{ref, version, true};
}

}  // namespace

Result<Published> Workshop::publish(const GroupId& group, const quest::Quest& quest,
                                    const quest::FileReader& read_file) {
  const quest::Report report = quest::check(quest);
  if (!report.faults.empty()) {
    return fail(ErrorCode::invalid, "The quest is broken at {}: {}", report.faults.front().path,
                report.faults.front().text);
  }
  return replica_.write([&](sync::Transaction& transaction) -> Result<Published> {
    MT_TRY(check_may_publish(replica_, group));
    Edition edition{.quest = std::make_shared<const quest::Quest>(quest)};
    for (const quest::Finding& file : report.files) {
      if (edition.files.contains(file.text)) continue;
      MT_ASSIGN(const Bytes content, read_file(file.text));
      MT_ASSIGN(edition.files[file.text], transaction.add_blob(group, content));
    }
    for (const quest::Station& station : quest.stations)
      edition.codes.push_back(codes_for(replica_, quest, station));
    return supersede(replica_, transaction.db(), {group, replica_.player(), quest.id}, edition);
  });
}

Result<std::vector<CurrentVersion>> Workshop::versions(const QuestRef& ref) {
  return replica_.read([&](sync::Database& db) -> Result<std::vector<CurrentVersion>> {
    std::vector<CurrentVersion> versions;
    for (const QuestVersion& version : current_versions(db, ref)) {
      MT_ASSIGN(const Edition edition, load_edition(db, ref, version));
      versions.push_back({version, edition.quest});
    }
    return versions;
  });
}

Result<Published> Workshop::keep(const QuestRef& ref, const QuestVersion& version) {
  MT_TRY(check_is_author(replica_, ref));
  return replica_.write([&](sync::Transaction& transaction) -> Result<Published> {
    MT_ASSIGN(const Edition edition, load_edition(transaction.db(), ref, version));
    return supersede(replica_, transaction.db(), ref, edition);
  });
}

Result<std::vector<StationCodes>> Workshop::codes(const QuestRef& ref) {
  MT_TRY(check_is_author(replica_, ref));
  return replica_.read([&](sync::Database& db) -> Result<std::vector<StationCodes>> {
    MT_ASSIGN(const QuestVersion version, newest_version(db, ref));
    MT_ASSIGN(Edition edition, load_edition(db, ref, version));
    return std::move(edition.codes);
  });
}

Result<Bytes> Workshop::file(const QuestRef& ref, std::string_view name) {
  return replica_.read([&](sync::Database& db) -> Result<Bytes> {
    MT_ASSIGN(const QuestVersion version, newest_version(db, ref));
    MT_ASSIGN(const Edition edition, load_edition(db, ref, version));
    const auto found = edition.files.find(name);
    if (found != edition.files.end()) return replica_.read_blob(ref.space, found->second);
    return fail(ErrorCode::not_found, "The quest has no file {}.", files::quoted(name));
  });
}

Result<std::vector<RunResult>> Workshop::results(const GroupId& group) {
  struct Known {
    std::shared_ptr<const quest::Quest> quest;
    std::optional<quest::Graph> graph;
  };
  return replica_.read([&](sync::Database& db) -> Result<std::vector<RunResult>> {
    std::map<std::pair<QuestRef, QuestVersion>, Known> quests;
    std::vector<RunResult> results;
    for (const RunRow& row : runs_in(db, group)) {
      const auto [entry, is_new] = quests.try_emplace({row.id.ref, row.id.version});
      Known& known = entry->second;
      if (is_new) known.quest = load_edition(db, row.id.ref, row.id.version).value_or(Edition()).quest;
      if (is_new && known.quest) known.graph.emplace(*known.quest);

      RunResult& result = results.emplace_back(RunResult{.player = row.player,
                                                         .ref = row.id.ref,
                                                         .version = row.id.version,
                                                         .quest = known.quest,
                                                         .attempt = row.id.attempt,
                                                         .finished = row.finished});
      if (!known.quest) continue;
      result.run = replay_run(db, row, *known.quest);
      if (const quest::Station* ending = known.graph->ending(result.run)) result.ending = ending->id;
      result.finished = result.ending.has_value();
    }
    return results;
  });
}

}  // namespace mythtrail::device
