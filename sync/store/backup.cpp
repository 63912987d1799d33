#include "sync/store/backup.h"

#include <charconv>

#include "sync/system/no_room.h"

namespace mythtrail::sync {
namespace {

namespace fs = std::filesystem;

void require_written(const std::error_code& error, const fs::path& path) {
  if (!error) return;
  throw StorageFailure({means_no_room(error) ? ErrorCode::disk_full : ErrorCode::io,
                        tr("{} cannot be written: {}.", path.string(), translated(error.message()))});
}

// By number, and with any side files of each.
std::multimap<std::uint32_t, fs::path> upgrade_backups(const fs::path& replica) {
  const std::string start = upgrade_backup_stem(replica).filename().string() + "-";
  std::multimap<std::uint32_t, fs::path> found;
  std::error_code error;
  for (fs::directory_iterator at(replica.parent_path() / ".", error), end; at != end; at.increment(error)) {
    const std::string name = at->path().filename().string();
    std::uint32_t number = 0;
    if (name.starts_with(start) &&
        std::from_chars(name.data() + start.size(), name.data() + name.size(), number).ec == std::errc()) {
      found.emplace(number, at->path());
    }
  }
  return found;
}

}  // namespace

Backup::Folder::Folder(fs::path at) : path(std::move(at)) {
  clear();
}

// Only what a Backup makes, since the name could be that of someone's own folder.
void Backup::Folder::clear() const {
  std::error_code absent;
  for (const fs::path& made : {path / "copy", path / "copy-journal", path}) fs::remove(made, absent);
}

Backup::Backup(Database& db, const fs::path& stem) : folder_(stem.string() + ".part") {
  std::error_code error;
  // The path is absolute, or SQLite could take it for a URI.
  const fs::path copy = fs::absolute(folder_.path / "copy", error);
  fs::create_directory(folder_.path, error);
  require_written(error, folder_.path);

  // The folder keeps others out until the file has its own mode. A USB stick may have no modes at all.
  fs::permissions(folder_.path, fs::perms::owner_all, error);
  db.run("VACUUM INTO ?", copy.string());
  const auto original = db.value<std::string>("SELECT file FROM pragma_database_list").value_or("");
  if (const fs::file_status status = fs::status(original, error); !error)
    fs::permissions(copy, status.permissions(), error);

  const auto verdict = Database(copy).value<std::string>("PRAGMA integrity_check(1)");
  if (verdict != "ok") {
    throw StorageFailure({ErrorCode::damaged, tr("The copy of {} does not pass SQLite's check: {}.", original,
                                                 verdict.value_or(""))});
  }
}

void Backup::keep_as(const fs::path& file) {
  std::error_code error;
  fs::rename(folder_.path / "copy", file, error);
  require_written(error, file);
  try {
    // VACUUM INTO gives a file without a write-ahead log, and does not promise to flush it. Changing that is
    // a commit, which flushes the file and, at this level, its folder.
    Database(file).script("PRAGMA synchronous = EXTRA; PRAGMA journal_mode = WAL");
  } catch (const StorageFailure&) {
    fs::remove(file, error);
    throw;
  }
}

fs::path upgrade_backup_stem(const fs::path& replica) {
  return replica.string() + ".before-upgrade";
}

fs::path next_upgrade_backup(const fs::path& replica) {
  const auto taken = upgrade_backups(replica);
  const std::uint64_t last = taken.empty() ? 0 : taken.rbegin()->first;
  return fmt::format("{}-{}", upgrade_backup_stem(replica).string(), last + 1);
}

Result<> erase_upgrade_backups(const fs::path& replica) {
  std::vector<fs::path> copies{upgrade_backup_stem(replica).string() + ".part"};
  for (const auto& [number, file] : upgrade_backups(replica)) copies.push_back(file);
  for (const fs::path& copy : copies) {
    if (std::error_code error; fs::remove_all(copy, error), error) {
      return fail(ErrorCode::io, "The backup {} cannot be deleted: {}.", copy.string(),
                  translated(error.message()));
    }
  }
  return {};
}

}  // namespace mythtrail::sync
