// A disk in memory under the real SQLite. It can fill up, stop at any write, and forget what was not synced.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "base/bytes.h"
#include "base/rng.h"

namespace mythtrail::sim {

// Once one has been made, SQLite sees no other kind of disk in this process.
class Disk {
 public:
  // Each file's bytes, by what its name adds to the replica's: "", "-wal".
  using Image = std::map<std::string, Bytes>;

  explicit Disk(const Image& image = {});
  Disk(const Disk&) = delete;
  Disk& operator=(const Disk&) = delete;
  ~Disk();

  // Where to keep a replica on it.
  [[nodiscard]] const std::filesystem::path& replica() const { return replica_; }
  [[nodiscard]] Image image() const;

  // That many more writes and syncs succeed. The next one stops the disk, and all fail from then on.
  void stop_after(int operations);
  [[nodiscard]] bool has_stopped() const { return stopped_; }
  // Takes back all or some of the writes and truncations since each file's last sync. Returns how many.
  std::size_t lose_unsynced(Rng& rng);

  // Its files can grow by that much in all.
  void leave_room(std::size_t bytes) { room_ = bytes; }

  // Running, with room, and all that it holds now is durable.
  void repair();

 private:
  struct File;
  struct Driver;

  // Counts one operation, and says whether it may go ahead.
  bool operate();

  std::filesystem::path replica_;
  std::map<std::string, std::shared_ptr<File>> files_;
  std::optional<int> operations_left_;
  bool stopped_ = false;
  std::size_t room_ = SIZE_MAX;
};

}  // namespace mythtrail::sim
