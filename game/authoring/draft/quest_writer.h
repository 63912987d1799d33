// Writes the YAML file that game/rules/quest/quest_file.h reads.
#pragma once

#include "game/rules/quest/quest.h"

namespace mythtrail::draft {

// Takes any quest, finished or not, and leaves out what has its usual value. The reader gives back an equal
// quest, but for white space around texts and for empty texts in lists.
[[nodiscard]] std::string write_quest_file(const quest::Quest& quest);

}  // namespace mythtrail::draft
