#include "game/posix/quest_folder.h"

#include <algorithm>

#include "game/posix/files.h"
#include "game/posix/shareable.h"
#include "game/rules/files/document.h"
#include "game/rules/map/map.h"

namespace mythtrail::posix {
namespace {

constexpr std::size_t max_picture_bytes = std::size_t{256} << 20;

Result<Bytes> read_beside(const std::filesystem::path& folder, std::string name) {
  std::ranges::replace(name, '\\', '/');
  std::error_code unreadable;  // Reading the file then names the cause.
  const std::filesystem::path root = std::filesystem::canonical(folder / ".", unreadable);
  const std::filesystem::path file = std::filesystem::canonical(root / name, unreadable);
  if (!unreadable && std::ranges::mismatch(root, file).in1 != root.end()) {
    return fail(ErrorCode::refused, "It is a link that leads out of the quest's folder.");
  }
  MT_ASSIGN(Bytes content, read_file(folder / name, max_picture_bytes));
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

quest::FileReader files_in(std::filesystem::path folder) {
  return [folder = std::move(folder)](const std::string& name) { return read_beside(folder, name); };
}

Result<QuestFolder> load_quest(const std::filesystem::path& file, const quest::PictureJudge& judge) {
  MT_ASSIGN(const Bytes bytes, read_file(file, files::max_document_bytes));
  quest::FileReader beside = files_in(file.parent_path());
  MT_ASSIGN(quest::QuestFile read, quest::read_quest_file(bytes, file.string(), beside, judge));
  if (auto warning = map_warning(read.quest, beside))
    read.warnings.push_back({files::Document(bytes).root().peek("map").line(), std::move(*warning)});
  quest::FileReader shared = shareable(std::move(beside), read.quest.map);
  return QuestFolder{std::move(read), std::move(shared)};
}

}  // namespace mythtrail::posix
