// What the store asks of the operating system beyond SQLite and std::filesystem. A port replaces this file's
// implementation, and nothing else of the engine.
#pragma once

#include <cstdint>
#include <filesystem>

namespace mythtrail::sync {

// Keeps a replica to one machine at a time. SQLite shares the index of its write-ahead log through memory, so
// two machines that reach one file over NFS or SMB would damage it.
//
// It is a lock on an empty file, so it takes no room, ends with its process and is never copied. Where the
// file system has no locks, it keeps nobody out.
class MachineLock {
 public:
  // Any number of holders on this machine share it.
  explicit MachineLock(const std::filesystem::path& replica);
  ~MachineLock();
  MachineLock(const MachineLock&) = delete;
  MachineLock& operator=(const MachineLock&) = delete;

  // Another machine had it first. Then leave the replica alone, and destroy this.
  [[nodiscard]] bool is_held_elsewhere() const { return is_held_elsewhere_; }

 private:
  int descriptor_ = -1;
  bool is_held_elsewhere_ = false;
};

// Makes `file` if need be, and has it take exactly `bytes` of the disk. If there is no room for that, it
// keeps its size and the result is false.
bool allocate_file(const std::filesystem::path& file, std::uint64_t bytes);

}  // namespace mythtrail::sync
