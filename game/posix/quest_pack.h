// Handing a quest to a colleague as one file.
#pragma once

#include <filesystem>

#include "game/authoring/imports/quest_pack.h"

namespace mythtrail::posix {

// Writes the quest `file`, with all that it names and without their metadata, to `pack`.
Result<> export_quest(const std::filesystem::path& file, const std::filesystem::path& pack);

// Reads and checks `pack`, and writes nothing.
Result<imports::UnpackedQuest> read_quest_pack(const std::filesystem::path& pack);

// Makes `folder`, which must be new or empty, with all of the quest or none. Gives its quest file.
Result<std::filesystem::path> write_quest_folder(const imports::UnpackedQuest& quest,
                                                 const std::filesystem::path& folder);

}  // namespace mythtrail::posix
