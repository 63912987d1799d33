// Mounts that only this process and its children see.
#pragma once

#include <filesystem>

#include "tests/support/scratch.h"

namespace mythtrail::test {

// Whether it was allowed. The classes below need it.
[[nodiscard]] bool enter_mount_namespace();

// A tmpfs on `folder`, which is made if need be.
class SmallDisk {
 public:
  SmallDisk(std::filesystem::path folder, int mebibytes);
  ~SmallDisk();
  SmallDisk(const SmallDisk&) = delete;
  SmallDisk& operator=(const SmallDisk&) = delete;

  [[nodiscard]] std::uintmax_t free() const { return std::filesystem::space(folder_).available; }
  // Fills the rest, as another program would.
  void leave_free(std::uintmax_t bytes) const;
  void make_room() const;

  // Whether `trace` is in any file.
  [[nodiscard]] bool holds(std::string_view trace) const;

 private:
  std::filesystem::path folder_;
};

// While it lives, the kernel seems to be another one, as it would on a second machine that shares our files.
class OnAnotherMachine {
 public:
  explicit OnAnotherMachine(std::string_view boot_id);
  ~OnAnotherMachine();
  OnAnotherMachine(const OnAnotherMachine&) = delete;
  OnAnotherMachine& operator=(const OnAnotherMachine&) = delete;

 private:
  Scratch files_;
};

}  // namespace mythtrail::test
