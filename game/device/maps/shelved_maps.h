// The maps that a player has fetched or opened: a folder in their home, of files named TITLE.map. Any thread
// may read it.
#pragma once

#include <stop_token>

#include "game/ports/homes.h"
#include "game/rules/map/map.h"

namespace mythtrail::device {

[[nodiscard]] inline ports::Path map_folder(const ports::Home& home) {
  return home.folder / "maps";
}

// Reads and checks a whole map file.
Result<map::Map> load_map(const ports::Files& files, const ports::Path& file);

// The newest first.
[[nodiscard]] std::vector<ports::Path> shelved_maps(const ports::Files& files, const ports::Home& home);

// The newest of them that is whole and shows `place`.
[[nodiscard]] std::optional<map::Map> shelved_map_of(const ports::Files& files, const ports::Home& home,
                                                     geo::Point place, const std::stop_token& stop);

}  // namespace mythtrail::device
