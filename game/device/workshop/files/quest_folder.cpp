#include "game/device/workshop/files/quest_folder.h"

#include <algorithm>

#include "game/device/workshop/files/shareable.h"
#include "game/ports/folders.h"
#include "game/rules/files/document.h"
#include "game/rules/map/map.h"

namespace mythtrail::workshop {

using ports::Path;

namespace {

constexpr std::size_t max_picture_bytes = std::size_t{256} << 20;

Result<Bytes> read_beside(const ports::WorkshopPorts& ports, const Path& folder, std::string name) {
  std::ranges::replace(name, '\\', '/');
  const std::optional<Path> root = ports.folders.resolve(folder / ".");
  // If it leads nowhere, reading the file names the cause.
  const std::optional<Path> file = root ? ports.folders.resolve(*root / name) : std::nullopt;
  if (file && std::ranges::mismatch(*root, *file).in1 != root->end()) {
    return fail(ErrorCode::refused, "It is a link that leads out of the quest's folder.");
  }
  MT_ASSIGN(Bytes content, ports.files.read(folder / name, max_picture_bytes));
  if (content.empty()) return fail(ErrorCode::invalid, "The file is empty.");
  return content;
}

// Whatever is wrong with its map, a quest can be played on the grid.
std::optional<std::string> map_warning(const quest::Quest& quest, const quest::FileReader& beside) {
  if (quest.map.empty()) return std::nullopt;
  const Result<map::Map> opened = beside(quest.map).and_then(map::Map::open);
  if (const Result<> whole = opened.and_then([](const map::Map& map) { return map.check(); }); !whole)
    return whole.error().message + tr(" Until then the quest plays on a plain grid.");
  for (const quest::Station& station : quest.stations) {
    const auto* at = std::get_if<geo::Point>(&station.at);
    if (at != nullptr && !opened->bounds().contains(map::spot_of(*at)))
      return tr("The station \"{}\" lies off the map. Import a wider area.", station.id);
  }
  return std::nullopt;
}

}  // namespace

quest::FileReader files_in(const ports::WorkshopPorts& ports, Path folder) {
  return [&ports, folder = std::move(folder)](const std::string& name) {
    return read_beside(ports, folder, name);
  };
}

Result<QuestFolder> load_quest(const ports::WorkshopPorts& ports, const Path& file,
                               const quest::PictureJudge& judge) {
  MT_ASSIGN(const Bytes bytes, ports.files.read(file, files::max_document_bytes));
  quest::FileReader beside = files_in(ports, file.parent_path());
  MT_ASSIGN(quest::QuestFile read, quest::read_quest_file(bytes, file.string(), beside, judge));
  if (auto warning = map_warning(read.quest, beside))
    read.warnings.push_back({files::Document(bytes).root().peek("map").line(), std::move(*warning)});
  quest::FileReader shared = shareable(ports.clip_files, std::move(beside), read.quest.map);
  return QuestFolder{std::move(read), std::move(shared)};
}

}  // namespace mythtrail::workshop
