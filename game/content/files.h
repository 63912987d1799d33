#pragma once

#include <span>
#include <string_view>

namespace mythtrail::content {

// A data file of this folder, built into the program.
struct File {
  std::string_view path;  // From game/content, as in "cards/monsters.yaml".
  std::string_view bytes;
};

// Every such file, sorted by path.
std::span<const File> files();

}  // namespace mythtrail::content
