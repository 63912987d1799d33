#include "game/posix/maps/shelf.h"

#include <algorithm>

#include "base/text.h"
#include "game/authoring/map_import/import.h"
#include "game/posix/files.h"
#include "game/rules/files/file_name.h"

namespace mythtrail::posix {
namespace {

namespace fs = std::filesystem;

// "krems" for krems.osm.pbf.
std::string title_of_file(const fs::path& file) {
  fs::path title = file.stem();
  if (folded(title.extension().string()) == ".osm") title = title.stem();
  return title;
}

}  // namespace

Result<map::Map> load_map(const fs::path& file) {
  MT_ASSIGN(map::Map opened, read_file(file, map::max_map_bytes).and_then(map::Map::open));
  MT_TRY(opened.check());
  return opened;
}

std::vector<fs::path> MapShelf::list() const {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code absent;
  for (fs::directory_iterator at(folder_, absent); at != fs::directory_iterator(); at.increment(absent)) {
    if (at->path().extension() == ".map") dated.emplace_back(at->last_write_time(absent), at->path());
  }
  std::sort(dated.rbegin(), dated.rend());
  std::vector<fs::path> maps(dated.size());
  std::ranges::transform(dated, maps.begin(), [](const auto& entry) { return entry.second; });
  return maps;
}

Result<fs::path> MapShelf::add_file(const fs::path& file, const std::optional<map::Box>& within,
                                    const std::stop_token& stop) const {
  constexpr std::string_view map_magic = "MYTHMAP";
  MT_ASSIGN(std::ifstream in, open_file(file));
  std::string start(map_magic.size(), '\0');
  in.read(start.data(), std::ssize(start));
  if (start == map_magic) MT_TRY(load_map(file));
  MT_ASSIGN(const Bytes content, start == map_magic
                                     ? read_file(file, map::max_map_bytes)
                                     : map::import_osm(file, within, stop).and_then(map::pack));
  return add(title_of_file(file), content);
}

Result<fs::path> MapShelf::add(std::string_view title, ByteView map_file) const {
  std::error_code unknown;  // Writing then names the cause.
  create_directories(folder_, unknown);
  for (int number = 1;; ++number) {
    const fs::path file =
        folder_ / files::file_name(title, number == 1 ? ".map" : fmt::format(" {}.map", number));
    if (exists(file, unknown) && read_file(file, map_file.size()).value_or("") != map_file) continue;
    MT_TRY(write_file(file, map_file));
    return file;
  }
}

Result<> MapShelf::remove(const fs::path& map) const {
  std::error_code fault;
  fs::remove(folder_ / map.filename(), fault);
  return fault ? file_failure(to_tr("delete"), map, fault.value()) : Result<>();
}

}  // namespace mythtrail::posix
