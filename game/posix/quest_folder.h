// A quest file on the disk, with the pictures beside it.
#pragma once

#include <filesystem>

#include "game/rules/quest/quest_file.h"

namespace mythtrail::posix {

struct QuestFolder {
  quest::QuestFile file;
  // Its files as others may have them: see shareable.h.
  quest::FileReader beside;
};

// What a quest in `folder` has beside it, metadata included. Refuses a link that leads out of the folder,
// since what it reads may be sent to a whole group.
quest::FileReader files_in(std::filesystem::path folder);

// Reads and checks `file`. The error lists every fault, with its line.
Result<QuestFolder> load_quest(const std::filesystem::path& file, const quest::PictureJudge& judge = {});

}  // namespace mythtrail::posix
