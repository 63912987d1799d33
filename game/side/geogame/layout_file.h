// The YAML file that `geogame analyse` reads.
#pragma once

#include <string_view>

#include "game/side/geogame/sweep.h"

namespace mythtrail::geogame {

struct LayoutFile {
  Layout layout;
  SyncRange range;
};

// An error lists every fault, each with its line in `file_name`.
Result<LayoutFile> read_layout_file(std::string_view bytes, std::string_view file_name);

}  // namespace mythtrail::geogame
