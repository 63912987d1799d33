// The player's own files, and those that the game keeps beside a replica.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <vector>

#include "base/bytes.h"
#include "base/result.h"

namespace mythtrail::ports {

// Above the shells a path is only a name, which came from a port or from the player and goes back to a port.
using Path = std::filesystem::path;

enum class FileKind : std::uint8_t { absent, file, folder, other };

struct FolderEntry {
  std::string name;
  FileKind kind = FileKind::file;
  std::filesystem::file_time_type written;
};

// A file that is being written. Until commit() has succeeded, whatever had its name is untouched.
class NewFile {
 public:
  virtual ~NewFile() = default;

  [[nodiscard]] virtual std::ostream& stream() = 0;
  // Fails if anything that went into the stream was lost. Success survives a crash.
  virtual Result<> commit() = 0;
};

// Any thread may call it. A call can take long, so what is large belongs in a job. An error names the file
// and the cause. A replica is never opened or replaced this way.
class Files {
 public:
  virtual ~Files() = default;

  // Where the player's documents are, and where their USB sticks show up.
  [[nodiscard]] virtual Path own_folder() const = 0;
  [[nodiscard]] virtual Path removable_folder() const = 0;

  [[nodiscard]] virtual FileKind kind_of(const Path& path) const = 0;
  // Up to `most` of those that are not hidden, in no particular order. An error is the bare cause.
  [[nodiscard]] virtual Result<std::vector<FolderEntry>> list(const Path& folder, std::size_t most) const = 0;

  [[nodiscard]] virtual Result<std::unique_ptr<std::istream>> open(const Path& file) const = 0;
  // Refused, without reading on, once it has more than `most_bytes`.
  [[nodiscard]] virtual Result<Bytes> read(const Path& file, std::size_t most_bytes) const = 0;

  virtual Result<std::unique_ptr<NewFile>> create(const Path& file) = 0;
  // Through create().
  Result<> write(const Path& file, ByteView content);
};

}  // namespace mythtrail::ports
