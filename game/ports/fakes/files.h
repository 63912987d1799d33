#pragma once

#include <map>

#include "game/ports/files.h"

namespace mythtrail::fakes {

// Files in memory, for one thread. A folder is there as long as a file lies in it.
class Files final : public ports::Files {
 public:
  [[nodiscard]] ports::Path own_folder() const override { return "/documents"; }
  [[nodiscard]] ports::Path removable_folder() const override { return "/sticks"; }
  [[nodiscard]] ports::FileKind kind_of(const ports::Path& path) const override;
  [[nodiscard]] Result<std::vector<ports::FolderEntry>> list(const ports::Path& folder,
                                                             std::size_t most) const override;
  [[nodiscard]] Result<std::unique_ptr<std::istream>> open(const ports::Path& file) const override;
  [[nodiscard]] Result<Bytes> read(const ports::Path& file, std::size_t most_bytes) const override;
  Result<std::unique_ptr<ports::NewFile>> create(const ports::Path& file) override;

 private:
  friend class Folders;
  class Draft;
  struct File {
    Bytes content;
    std::filesystem::file_time_type written;
  };

  std::map<ports::Path, File> files_;
  std::filesystem::file_time_type last_write_;
};

}  // namespace mythtrail::fakes
