#include "game/device/maps/shelved_maps.h"

#include <algorithm>

namespace mythtrail::device {

Result<map::Map> load_map(const ports::Files& files, const ports::Path& file) {
  MT_ASSIGN(map::Map opened, files.read(file, map::max_map_bytes).and_then(map::Map::open));
  MT_TRY(opened.check());
  return opened;
}

std::vector<ports::Path> shelved_maps(const ports::Files& files, const ports::Home& home) {
  auto entries = files.list(map_folder(home), SIZE_MAX).value_or(std::vector<ports::FolderEntry>());
  std::ranges::sort(entries, std::greater(),
                    [](const ports::FolderEntry& entry) { return std::tie(entry.written, entry.name); });
  std::vector<ports::Path> maps;
  for (const ports::FolderEntry& entry : entries) {
    if (entry.kind != ports::FileKind::folder && entry.name.ends_with(".map"))
      maps.push_back(map_folder(home) / entry.name);
  }
  return maps;
}

std::optional<map::Map> shelved_map_of(const ports::Files& files, const ports::Home& home, geo::Point place,
                                       const std::stop_token& stop) {
  for (const ports::Path& file : shelved_maps(files, home)) {
    if (stop.stop_requested()) break;
    Result<map::Map> opened = load_map(files, file);
    if (opened && opened->bounds().contains(map::spot_of(place))) return std::move(*opened);
  }
  return std::nullopt;
}

}  // namespace mythtrail::device
