// Making a Store's file, opening it, and upgrading one that an earlier version wrote.
#include "sync/store/backup.h"
#include "sync/store/folding.h"
#include "sync/store/schema.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

tl::unexpected<Error> no_replica(const std::filesystem::path& file) {
  return fail(ErrorCode::not_found, "There is no player in {} yet.", file.string());
}

tl::unexpected<Error> not_upgraded(const std::filesystem::path& file, const Error& cause) {
  if (cause.code == ErrorCode::too_new) return fail(cause);
  if (cause.code == ErrorCode::disk_full) {
    return fail(
        cause.code,
        "The disk is too full to back up and upgrade {}, so it was left as it is. Free about twice its "
        "size, and try again.",
        file.string());
  }
  return fail(cause.code, "{} could not be upgraded to this version, and was left as it is. {}",
              file.string(), cause.message);
}

const std::filesystem::path& kept_to_this_machine(const std::filesystem::path& file,
                                                  const MachineLock& lock) {
  if (!lock.is_held_elsewhere()) return file;
  throw StorageFailure(
      {ErrorCode::refused,
       tr("{} is open on another computer, and two at once would damage it. Close Mythtrail there. If that "
          "computer has crashed, wait two minutes or start it again, or else go on with a copy of the "
          "folder.",
          file.string())});
}

}  // namespace

Store::Store(const std::filesystem::path& file, std::vector<View> views,
             std::span<const Migration> migrations)
    : file_(file),
      format_(format_after(migrations)),
      machine_lock_(file),
      db_(kept_to_this_machine(file, machine_lock_)),
      reserve_(db_, file),
      views_(std::move(views)) {
  db_.script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 8388608");
  // Deleting must work on a full disk. So freed pages are not blanked, which would put all of them in the
  // log, and a savepoint's journal needs no temporary file.
  db_.script("PRAGMA secure_delete = FAST; PRAGMA temp_store = MEMORY");
  db_.keep_side_files();
}

Result<std::unique_ptr<Store>> Store::create(const std::filesystem::path& file, const RecoveryCode& code,
                                             std::vector<View> views, Role role) {
  return catching_storage_failure([&]() -> Result<std::unique_ptr<Store>> {
    std::unique_ptr<Store> store(new Store(file, std::move(views), all_migrations()));
    store->identity_.emplace(code);
    store->role_ = role;
    Database& db = store->db_;
    if (is_blank(db)) choose_file_layout(db, role == Role::relay);
    MT_TRY(store->write([&]() -> Result<> {
      if (!is_blank(db)) {
        return fail(ErrorCode::refused, "{} already holds a player, and was left as it is.", file.string());
      }
      create_schema(db);
      db.run("INSERT INTO sync_replica (recovery_code, player, role) VALUES (?, ?, ?)", code, store->player(),
             role);
      if (role == Role::device) store->home(store->player());
      store->writer_.renew_writer();
      rebuild_outdated_views(*store);
      return {};
    }));
    store->reserve_.hold_room_for_play();
    return store;
  });
}

Result<std::unique_ptr<Store>> Store::open(const std::filesystem::path& file, std::vector<View> views,
                                           std::span<const Migration> migrations) {
  if (std::error_code unknown; !std::filesystem::exists(file, unknown) && !unknown) return no_replica(file);
  return catching_storage_failure([&]() -> Result<std::unique_ptr<Store>> {
    std::unique_ptr<Store> store(new Store(file, std::move(views), migrations));
    if (is_blank(store->db_)) return no_replica(file);
    MT_TRY(check_stamp(store->db_, file));
    MT_ASSIGN(const Lag lag, store->lag());
    if (lag != Lag::none) {
      const Result<> upgraded = store->holding_file_lock([&] { return store->upgrade(migrations); });
      if (!upgraded) return not_upgraded(file, upgraded.error());
    }
    store->load_player();
    // One that was cut short. The player can go on whether or not it succeeds this time.
    store->wipe();
    return store;
  });
}

void Store::load_player() {
  Rows row = db_.query("SELECT recovery_code, player, role FROM sync_replica");
  if (!row.next()) throw_damaged(tr("its player is missing"));
  identity_.emplace(row.get<RecoveryCode>(0));
  role_ = row.get<Role>(2);
  if (player() != row.get<PlayerId>(1)) throw_damaged(tr("its recovery code does not fit its player"));
}

Result<Lag> Store::lag() {
  MT_TRY(refuse_newer_format());
  return format_of(db_) < format_ ? Lag::version : lag_of_views(*this);
}

// All of it is one transaction, so whatever goes wrong, the version that wrote the file still opens it.
Result<> Store::upgrade(std::span<const Migration> migrations) {
  // Another program may have done it, or gone further, while this one waited for the lock.
  MT_ASSIGN(const Lag behind, lag());
  if (behind == Lag::none) return {};
  std::optional<Backup> backup;
  if (behind == Lag::version) backup.emplace(db_, upgrade_backup_stem(file_));
  const std::filesystem::path backup_file = next_upgrade_backup(file_);

  // Otherwise a step that builds a table anew would take all rows that refer to it along with the old one.
  db_.script("PRAGMA foreign_keys = OFF");
  Result<> outcome = catching_storage_failure([&] {
    return write_outermost([&]() -> Result<> {
      MT_TRY(migrate(db_, migrations));
      load_player();
      MT_TRY(lag_of_views(*this));
      rebuild_outdated_views(*this);
      if (backup) backup->keep_as(backup_file);
      return {};
    });
  });
  // The commit found no room, and the player needs what there is.
  if (std::error_code absent; !outcome && outcome.error().code == ErrorCode::disk_full)
    std::filesystem::remove(backup_file, absent);
  db_.script("PRAGMA foreign_keys = ON");
  return outcome;
}

}  // namespace mythtrail::sync
