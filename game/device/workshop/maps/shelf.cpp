#include "game/device/workshop/maps/shelf.h"

#include <istream>

#include "base/text.h"
#include "game/device/workshop/files/saving.h"
#include "game/ports/folders.h"
#include "game/ports/map_importer.h"
#include "game/rules/files/file_name.h"

namespace mythtrail::workshop {

using ports::Path;

namespace {

// "krems" for krems.osm.pbf.
std::string title_of_file(const Path& file) {
  Path title = file.stem();
  if (folded(title.extension().string()) == ".osm") title = title.stem();
  return title;
}

Result<bool> begins_as_a_map(const ports::Files& files, const Path& file) {
  constexpr std::string_view map_magic = "MYTHMAP";
  MT_ASSIGN(const std::unique_ptr<std::istream> in, files.open(file));
  std::string start(map_magic.size(), '\0');
  in->read(start.data(), std::ssize(start));
  return start == map_magic;
}

}  // namespace

Result<Path> MapShelf::add_file(const Path& file, const std::optional<map::Box>& within,
                                const std::stop_token& stop) const {
  MT_ASSIGN(const bool is_map, begins_as_a_map(ports_.files, file));
  if (is_map) MT_TRY(device::load_map(ports_.files, file));
  MT_ASSIGN(const Bytes content, is_map ? ports_.files.read(file, map::max_map_bytes)
                                        : ports_.map_importer.from_file(file, within, stop));
  return add(title_of_file(file), content);
}

Result<Path> MapShelf::add(std::string_view title, ByteView map_file) const {
  for (int number = 1;; ++number) {
    const Path file =
        folder_ / files::file_name(title, number == 1 ? ".map" : fmt::format(" {}.map", number));
    const bool is_taken = ports_.files.kind_of(file) != ports::FileKind::absent;
    if (is_taken && ports_.files.read(file, map_file.size()).value_or("") != map_file) continue;
    MT_TRY(save_with_folders(ports_, file, map_file));
    return file;
  }
}

Result<> MapShelf::remove(const Path& map) const {
  MT_CHECK(map.extension() == ".map");
  return ports_.folders.erase(folder_ / map.filename());
}

}  // namespace mythtrail::workshop
