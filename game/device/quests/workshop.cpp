#include "game/device/quests/workshop.h"

#include <algorithm>

#include "game/device/groups/rights.h"
#include "game/device/quests/keys.h"
#include "game/device/quests/namesakes.h"
#include "game/device/quests/run_results.h"
#include "game/rules/files/faults.h"
#include "game/rules/quest/check.h"

namespace mythtrail::device {
namespace {

Result<> check_may_publish(sync::Replica& replica, const QuestRef& ref) {
  MT_ASSIGN(const sync::Group group, replica.group(ref.space));
  if (is_publisher(group, replica.player())) return check_supervises(replica, ref);
  return fail(ErrorCode::refused,
              "In {} only the owner and the leaders may publish quests. Give them the file, or make a group "
              "of your own.",
              files::quoted(group.charter.name));
}

// With its codes.
Result<Edition> load_for_leader(sync::Database& db, const QuestRef& ref, const QuestVersion& version) {
  MT_ASSIGN(Edition edition, load_edition(db, ref, version));
  load_codes(db, ref, version, edition);
  return edition;
}

Result<Edition> newest_for_leader(sync::Database& db, const QuestRef& ref) {
  MT_ASSIGN(const QuestVersion version, newest_version(db, ref));
  return load_for_leader(db, ref, version);
}

// Makes the quest and the files of `edition` the one current version, with the codes of `earlier`.
Result<Published> supersede(sync::Replica& replica, sync::Transaction& transaction, const QuestRef& ref,
                            Edition edition, const Edition& earlier) {
  sync::Database& db = transaction.db();
  const std::vector<QuestVersion> current = current_versions(db, ref);
  Published published{ref, current.empty() ? QuestVersion() : current.front()};
  const Result<Edition> known = load_edition(db, ref, published.version);
  published.changed =
      current.size() != 1 || !known || *known->quest != *edition.quest || known->files != edition.files;
  if (published.changed) {
    give_codes(replica, ref, edition, earlier);
    MT_ASSIGN(published.version, store_edition(replica, ref, edition, current));
    std::vector<sync::BlobId> needed;
    needed.reserve(edition.files.size());
    for (const auto& [name, file] : edition.files) needed.push_back(file.blob);
    MT_TRY(transaction.claim_blobs(ref.space, needed));
  }
  if (const auto left = files_left_behind(db, ref); !left.empty())
    MT_TRY(transaction.withdraw_blobs(ref.space, left));
  return published;
}

}  // namespace

Result<Published> Workshop::publish(const GroupId& group, const quest::Quest& quest,
                                    const quest::FileReader& read_file) {
  return replica_.write([&](sync::Transaction&) -> Result<Published> {
    MT_ASSIGN(const QuestRef ref, quest_meant(replica_, group, quest.id));
    return fix(ref, quest, read_file);
  });
}

Result<Published> Workshop::fix(const QuestRef& ref, const quest::Quest& quest,
                                const quest::FileReader& read_file) {
  const quest::Report report = quest::check(quest);
  if (!report.faults.empty()) {
    return fail(ErrorCode::invalid, "The quest is broken at {}: {}", report.faults.front().path,
                report.faults.front().text);
  }
  if (quest.id != ref.id) {
    return fail(ErrorCode::invalid, "A fix of {} must have that id, and this has {}.", files::quoted(ref.id),
                files::quoted(quest.id));
  }
  return replica_.write([&](sync::Transaction& transaction) -> Result<Published> {
    MT_TRY(check_may_publish(replica_, ref));
    MT_ASSIGN(Edition edition, edition_of(replica_, quest, report, read_file, transaction, ref.space));
    return supersede(replica_, transaction, ref, std::move(edition),
                     newest_for_leader(transaction.db(), ref).value_or(Edition()));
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
  return replica_.write([&](sync::Transaction& transaction) -> Result<Published> {
    MT_TRY(check_may_publish(replica_, ref));
    MT_ASSIGN(const Edition kept, load_for_leader(transaction.db(), ref, version));
    for (const auto& [name, file] : kept.files) {
      MT_ASSIGN(const sync::BlobProgress progress, replica_.blob_progress(ref.space, file.blob));
      if (progress.complete) continue;
      return fail(ErrorCode::not_found,
                  "That version's file {} has not arrived yet. Sync, or publish the quest again.",
                  files::quoted(name));
    }
    return supersede(replica_, transaction, ref, {kept.quest, kept.files}, kept);
  });
}

Result<std::vector<StationCodes>> Workshop::codes(const QuestRef& ref) {
  return replica_.read([&](sync::Database& db) -> Result<std::vector<StationCodes>> {
    MT_TRY(check_supervises(replica_, ref));
    MT_ASSIGN(Edition edition, newest_for_leader(db, ref));
    MT_TRY(check_has_codes(ref, edition));
    std::erase_if(edition.codes, [](const StationCodes& codes) { return codes.station == whole_quest; });
    return std::move(edition.codes);
  });
}

Result<Bytes> Workshop::file(const QuestRef& ref, std::string_view name) {
  return replica_.read([&](sync::Database& db) -> Result<Bytes> {
    MT_ASSIGN(const QuestVersion version, newest_version(db, ref));
    MT_ASSIGN(const Edition edition, load_edition(db, ref, version));
    const auto found = edition.files.find(name);
    if (found != edition.files.end()) return read_edition_file(replica_, ref, found->second);
    return fail(ErrorCode::not_found, "The quest has no file {}.", files::quoted(name));
  });
}

Result<std::vector<RunResult>> Workshop::results(const GroupId& group) {
  return replica_.read([&](sync::Database& db) -> Result<std::vector<RunResult>> {
    MT_ASSIGN(const sync::Group about, replica_.group(group));
    RunResults replays;
    std::vector<RunResult> runs;
    for (const RunRow& row : readable_runs(db, about, replica_.player())) runs.push_back(replays.of(db, row));
    return runs;
  });
}

}  // namespace mythtrail::device
