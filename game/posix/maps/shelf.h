// The maps that an author has fetched or opened, ready to be given to a quest.
#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>

#include "game/posix/home.h"
#include "game/rules/map/map.h"

namespace mythtrail::posix {

// Reads and checks a whole map file.
Result<map::Map> load_map(const std::filesystem::path& file);

// A folder of files named TITLE.map. Any thread may use it.
class MapShelf {
 public:
  explicit MapShelf(const Home& home) : folder_(home.folder() / "maps") {}

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  // The newest first.
  [[nodiscard]] std::vector<std::filesystem::path> list() const;

  // Takes an OpenStreetMap extract, or a map that a colleague has made, whatever its name. `limit` means that
  // the extract needs a box, or a smaller one.
  Result<std::filesystem::path> add_file(const std::filesystem::path& file,
                                         const std::optional<map::Box>& within = {},
                                         const std::stop_token& stop = {}) const;

  // Never replaces a map: another of the same title gets a number, and the very same is found again.
  Result<std::filesystem::path> add(std::string_view title, ByteView map_file) const;

  Result<> remove(const std::filesystem::path& map) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace mythtrail::posix
