// Where the game's own files are. They are found from the running program, so a build folder works like any
// prefix, and either can be moved.
#pragma once

#include <filesystem>

namespace mythtrail::posix {

[[nodiscard]] inline std::filesystem::path programs_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

[[nodiscard]] inline std::filesystem::path share_folder() {
  return programs_folder().parent_path() / "share";
}

}  // namespace mythtrail::posix
