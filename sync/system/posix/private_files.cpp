#include "sync/system/private_files.h"

#include <unistd.h>

#include <cstdlib>

namespace mythtrail::sync {

bool write_private_file(const std::filesystem::path& file, ByteView bytes) {
  std::string draft = file.string() + ".XXXXXX";
  const int descriptor = mkstemp(draft.data());  // Nobody else may read what this makes.
  if (descriptor < 0) return false;
  const bool written =
      write(descriptor, bytes.data(), bytes.size()) == std::ssize(bytes) && fsync(descriptor) == 0;
  close(descriptor);
  if (written && rename(draft.c_str(), file.c_str()) == 0) return true;
  unlink(draft.c_str());
  return false;
}

std::error_code make_private_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::error_code no_modes; std::filesystem::create_directories(folder, error))
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, no_modes);
  return error;
}

}  // namespace mythtrail::sync
