#include "relay/spaces.h"

#include "base/text.h"
#include "sync/store/backup.h"
#include "sync/store/erasing.h"
#include "sync/store/groups.h"
#include "sync/store/store.h"
#include "sync/system/private_files.h"

namespace mythtrail::relay {
namespace {

using sync::Database;
using sync::SpaceId;

constexpr std::string_view data_file = "relay.db";

Result<SpaceId> space_starting_with(std::string_view digits, std::vector<SpaceId> spaces,
                                    std::string_view kind) {
  constexpr std::size_t fewest_digits = 8;
  const std::string start = folded(digits);
  if (start.size() < fewest_digits) {
    return fail(ErrorCode::invalid, "Give at least the first {} digits of the space's id.", fewest_digits);
  }
  std::erase_if(spaces, [&](const SpaceId& id) { return !id.hex().starts_with(start); });
  if (spaces.size() == 1) return spaces.front();
  return fail(ErrorCode::not_found, "{} {} space has an id that starts with {}. See `mythtrail-relay list`.",
              spaces.empty() ? "No" : "More than one", kind, start);
}

}  // namespace

Result<> make_data_folder(const std::filesystem::path& folder) {
  const std::error_code error = sync::make_private_folder(folder);
  if (error)
    return fail(ErrorCode::io, "The folder {} cannot be made: {}.", folder.string(), error.message());
  return {};
}

Result<sync::Replica> open_data(const std::filesystem::path& folder) {
  auto replica = sync::Replica::open(folder / data_file, {});
  if (!replica && replica.error().code == ErrorCode::not_found) {
    return fail(ErrorCode::not_found, "No relay has run in {}. Check --data.", folder.string());
  }
  if (!replica && replica.error().code == ErrorCode::damaged) {
    return fail(
        ErrorCode::damaged,
        "{} is damaged or not a relay's, and was left as it is. Put a backup in its place, or move it "
        "away: the players' devices bring their spaces again.",
        (folder / data_file).string());
  }
  if (replica && !replica->store().is_relay()) {
    return fail(ErrorCode::refused, "{} is a player's replica, not a relay's.",
                (folder / data_file).string());
  }
  return replica;
}

Result<sync::Replica> open_or_create_data(const std::filesystem::path& folder) {
  auto replica = open_data(folder);
  if (replica || replica.error().code != ErrorCode::not_found) return replica;
  MT_TRY(make_data_folder(folder));
  return sync::Replica::create(folder / data_file, sync::new_recovery_code(), {}, sync::Role::relay);
}

Result<std::vector<HeldSpace>> held_spaces(sync::Replica& replica) {
  return replica.read([&](Database& db) -> Result<std::vector<HeldSpace>> {
    std::vector<HeldSpace> all;
    for (auto rows = db.query("SELECT name, changes, bytes FROM sync_spaces ORDER BY bytes DESC, name");
         rows.next();) {
      const sync::SpacePtr space = replica.store().stored_space(rows.get<SpaceId>(0));
      all.push_back({.id = space->id,
                     .is_home = !space->roster,
                     .owner = space->owner(),
                     .members = space->roster ? space->roster->members().size() : 1,
                     .changes = rows.get<std::uint64_t>(1),
                     .bytes = rows.get<std::uint64_t>(2)});
    }
    return all;
  });
}

Result<std::vector<SpaceId>> dropped_spaces(sync::Replica& replica) {
  return replica.read([](Database& db) -> Result<std::vector<SpaceId>> {
    return db.column<SpaceId>("SELECT name FROM sync_deleted");
  });
}

Result<SpaceId> drop_space(sync::Replica& replica, std::string_view digits) {
  sync::Store& store = replica.store();
  MT_ASSIGN(const SpaceId dropped, replica.write([&](sync::Transaction& transaction) -> Result<SpaceId> {
    Database& db = transaction.db();
    MT_ASSIGN(const SpaceId id,
              space_starting_with(digits, db.column<SpaceId>("SELECT name FROM sync_spaces"), "stored"));
    if (const sync::SpacePtr space = store.stored_space(id); space->roster) {
      MT_TRY(erase_group(store, id));
    } else {
      erase_space(store, *space);
      db.run("REPLACE INTO sync_deleted (name, revision) VALUES (?, ?)", id, store.next_revision());
    }
    return id;
  }));
  // Its pages are used again even if the file cannot shrink just now.
  store.wipe();
  return dropped;
}

Result<SpaceId> readmit_space(sync::Replica& replica, std::string_view digits) {
  return replica.write([&](sync::Transaction& transaction) -> Result<SpaceId> {
    MT_ASSIGN(auto dropped, dropped_spaces(replica));
    MT_ASSIGN(const SpaceId id, space_starting_with(digits, std::move(dropped), "dropped"));
    transaction.db().run("DELETE FROM sync_deleted WHERE name = ?", id);
    return id;
  });
}

Result<> back_up(sync::Replica& replica, const std::filesystem::path& file) {
  if (std::error_code unknown; std::filesystem::exists(file, unknown)) {
    return fail(ErrorCode::refused, "{} exists, and was left as it is. Choose a new name.", file.string());
  }
  const Result<> copied = sync::catching_storage_failure([&] {
    sync::Backup(replica.store().db(), file).keep_as(file);
    return Result<>();
  });
  if (copied) return {};
  return fail(ErrorCode::io, "No backup was made in {}. {}", file.string(), copied.error().message);
}

std::uint64_t bytes_in_use(Database& db) {
  const auto pragma = [&](std::string_view sql) { return db.value<std::uint64_t>(sql).value_or(0); };
  return (pragma("PRAGMA page_count") - pragma("PRAGMA freelist_count")) * pragma("PRAGMA page_size");
}

}  // namespace mythtrail::relay
