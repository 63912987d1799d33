// Which quests there are.
#include <algorithm>

#include "base/text.h"
#include "game/device/groups/names.h"
#include "game/device/kinds.h"
#include "game/device/quests/deleted_runs.h"
#include "game/device/quests/keys.h"
#include "game/device/quests/play.h"
#include "game/device/quests/quests.h"
#include "game/rules/files/faults.h"
#include "game/rules/quest/quest_file.h"
#include "game/rules/quest/reward.h"

namespace mythtrail::device {
namespace {

// What a new run would play.
Result<Edition> newest_edition(const sync::Replica& replica, sync::Database& db, const QuestRef& ref) {
  if (std::optional<Edition> built_in = built_in_edition(replica, ref)) return in_players_language(*built_in);
  MT_ASSIGN(const QuestVersion version, newest_version(db, ref));
  return load_edition(db, ref, version);
}

Result<QuestListing> listing_of(Device& device, sync::Database& db, const QuestRef& ref) {
  sync::Replica& replica = device.replica();
  QuestListing listing{.ref = ref, .built_in = ref.space == replica.home(), .ready = true};
  Result<Edition> edition = newest_edition(replica, db, ref);
  bool pays = !is_own_quest(replica, db, ref);
  if (const Result<Play> play = Play::latest(device, db, ref)) {
    listing.status = play->finished() ? QuestStatus::finished : QuestStatus::started;
    pays = pays && !play->finished() && play->id().attempt == 1;
    if (!play->finished() || !edition) edition = play->edition();
  }
  MT_TRY(edition);

  listing.quest = edition->quest;
  listing.most_money = pays ? quest::most_money(listing.quest->difficulty) : 0;
  if (!listing.quest->anywhere) listing.start = std::get<geo::Point>(listing.quest->start().at);
  for (const auto& [name, file] : edition->files) {
    MT_ASSIGN(const sync::BlobProgress progress, replica.blob_progress(ref.space, file.blob));
    listing.ready = listing.ready && progress.complete;
  }
  if (const auto versions = current_versions(db, ref); !listing.built_in && !versions.empty()) {
    listing.rivals.assign(versions.begin() + 1, versions.end());
  }
  return listing;
}

struct Shelf {
  std::vector<QuestListing> playable;
  std::vector<UnplayableQuest> unplayable;
};

Result<Shelf> read_shelf(Device& device) {
  return device.replica().read([&](sync::Database& db) -> Result<Shelf> {
    const sync::SpaceId& home = device.replica().home();
    std::vector<QuestRef> refs = published_quests(db, home);
    // A run goes on even if its quest is no longer offered.
    for (const RunRow& run : unfinished_runs(db, device.player())) {
      if (run.id.ref.space != home && std::ranges::count(refs, run.id.ref) == 0) refs.push_back(run.id.ref);
    }
    for (const quest::Quest& built_in : quest::built_in_quests())
      refs.push_back({home, device.player(), built_in.id});

    Shelf shelf;
    for (const QuestRef& ref : refs) {
      if (Result<QuestListing> listing = listing_of(device, db, ref)) {
        shelf.playable.push_back(std::move(*listing));
      } else {
        shelf.unplayable.push_back({ref, listing.error()});
      }
    }
    std::ranges::sort(shelf.playable, {}, [](const QuestListing& listing) {
      const int rank = listing.built_in ? static_cast<int>(listing.quest->difficulty) : 0;
      return std::tuple(rank, folded(listing.quest->title), listing.ref);
    });
    return shelf;
  });
}

void fold_quests(sync::Database& db, const sync::Change& change) {
  if (change.kind == kind::quest_piece) return fold_quest_piece(db, change);
  if (change.kind == kind::quest_codes) return fold_quest_codes(db, change);
  if (change.kind == kind::quest_key) return fold_quest_key(db, change);
  if (change.kind == kind::quest_step) return fold_quest_step(db, change);
  fold_deleted_run(db, change);
}

}  // namespace

std::string QuestRef::key() const {
  return fmt::format("{}@{:016x}", id, Rng::from(space.copy() + author.copy()).next());
}

sync::View Quests::view() {
  return {
      .name = "quests",
      .version = 3,
      .tables = {"quest_pieces", "quest_replacements", "quest_codes", "quest_keys", "quest_runs",
                 "quest_steps", "deleted_runs"},
      .schema = fmt::format("{}{}{}{}{}", editions_schema, codes_schema, keys_schema, runs_schema,
                            deleted_runs_schema),
      .kinds = {kind::quest_piece, kind::quest_codes, kind::quest_key, kind::quest_step, kind::deleted_run},
      .fold = fold_quests,
      .kinds_after_closing = {kind::quest_key}};
}

Result<std::vector<QuestListing>> Quests::list() {
  MT_ASSIGN(Shelf shelf, read_shelf(device_));
  return std::move(shelf.playable);
}

Result<std::vector<UnplayableQuest>> Quests::unplayable() {
  MT_ASSIGN(Shelf shelf, read_shelf(device_));
  return std::move(shelf.unplayable);
}

Result<QuestListing> Quests::get(const QuestRef& ref) {
  return device_.replica().read([&](sync::Database& db) { return listing_of(device_, db, ref); });
}

Result<QuestListing> Quests::find(std::string_view typed) {
  MT_ASSIGN(Shelf shelf, read_shelf(device_));
  const std::string wanted = folded(typed);
  const auto has_that_id = [&](const auto& entry) { return folded(entry.ref.id) == wanted; };
  // Authors choose ids freely, so to `pick` an id is a name, and the better one.
  const bool by_id = std::ranges::any_of(shelf.playable, has_that_id);
  if (const auto broken = std::ranges::find_if(shelf.unplayable, has_that_id);
      !by_id && broken != shelf.unplayable.end()) {
    return fail(broken->why);
  }
  std::vector<Named> names;
  names.reserve(shelf.playable.size());
  for (const QuestListing& listing : shelf.playable) {
    names.push_back({listing.ref.key(), by_id ? listing.ref.id : listing.quest->title});
  }
  MT_ASSIGN(const std::size_t index, pick(names, typed, tr("quest")));
  return std::move(shelf.playable[index]);
}

Result<std::set<sync::BlobId>> Quests::files_in_play() {
  sync::Replica& replica = device_.replica();
  return replica.read([&](sync::Database& db) -> Result<std::set<sync::BlobId>> {
    MT_ASSIGN(const std::vector<sync::Group> groups, replica.groups());
    std::set<sync::BlobId> blobs;
    for (const sync::Group& group : groups) {
      for (const QuestRef& ref : group.closed ? std::vector<QuestRef>() : quests_of_group(db, group.id)) {
        const std::optional<RunRow> run = latest_run(db, device_.player(), ref);
        if (run && run->finished) continue;
        const Edition edition = newest_edition(replica, db, ref).value_or(Edition());
        for (const auto& [name, file] : edition.files) blobs.insert(file.blob);
      }
    }
    return blobs;
  });
}

Result<Bytes> Quests::file(const QuestRef& ref, std::string_view name) {
  sync::Replica& replica = device_.replica();
  return replica.read([&](sync::Database& db) -> Result<Bytes> {
    std::vector<Result<Edition>> editions = {newest_edition(replica, db, ref)};
    if (const std::optional<RunRow> run = latest_run(db, device_.player(), ref)) {
      const bool listed_on_newest = run->finished || ref.space != replica.home();
      editions.insert(listed_on_newest ? editions.end() : editions.begin(),
                      load_edition_to_play(replica, db, ref, StoredRun(db, *run).last_version()));
    }
    for (const Result<Edition>& edition : editions) {
      if (!edition) continue;
      const auto file = edition->files.find(name);
      if (file != edition->files.end()) return read_edition_file(replica, ref, file->second);
    }
    return fail(ErrorCode::not_found, "The quest has no file {}.", files::quoted(name));
  });
}

}  // namespace mythtrail::device
