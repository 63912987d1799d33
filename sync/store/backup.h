// Whole copies of a replica file.
#pragma once

#include "sync/store/database.h"

namespace mythtrail::sync {

// A copy as of one moment, checked, and for no more eyes than the original. It waits in the folder
// `STEM.part` and goes away with this object unless it is kept, so only a whole copy ever gets a name.
// Failures are thrown as StorageFailure.
class Backup {
 public:
  // Not inside a transaction. It clears what a crash has left under the same `stem`.
  Backup(Database& db, const std::filesystem::path& stem);

  // When this returns, `file` survives a power cut and can stand in for the original.
  void keep_as(const std::filesystem::path& file);

 private:
  struct Folder {
    explicit Folder(std::filesystem::path at);
    ~Folder() { clear(); }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    void clear() const;
    std::filesystem::path path;
  };
  Folder folder_;
};

// The backups made before upgrades stand beside `replica`, numbered from 1. This is a name above all of them.
std::filesystem::path next_upgrade_backup(const std::filesystem::path& replica);
// The stem for making one.
std::filesystem::path upgrade_backup_stem(const std::filesystem::path& replica);
Result<> erase_upgrade_backups(const std::filesystem::path& replica);

}  // namespace mythtrail::sync
