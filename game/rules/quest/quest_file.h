// The YAML file in which people write a quest.
#pragma once

#include <functional>

#include "base/bytes.h"
#include "game/rules/files/faults.h"
#include "game/rules/quest/quest.h"

namespace mythtrail::quest {

// Gives the content of a picture or map that a quest names, or says why it cannot.
using FileReader = std::function<Result<Bytes>(const std::string& name)>;

// Says why a picture or clip would not show. That is only a warning, since the quest plays without it.
using PictureJudge = std::function<Result<>(const std::string& name, ByteView content)>;

struct QuestFile {
  Quest quest;
  std::vector<files::Fault> warnings;
};

// Reads and checks a quest, and that `beside` has its files. The error lists every fault, each with
// `file_name`, its line and a remedy.
Result<QuestFile> read_quest_file(std::string_view bytes, std::string_view file_name,
                                  const FileReader& beside, const PictureJudge& judge = {});

// For an editor: refuses only what is out of shape, and leaves the rest to check().
Result<Quest> read_unfinished_quest(std::string_view bytes, std::string_view file_name);

// The quests that come with the game, read on first use from game/content/quests. They name no files.
[[nodiscard]] const std::vector<Quest>& built_in_quests();

}  // namespace mythtrail::quest
