// The built-in quests in other languages. Players' own quests stay as they were written.
#pragma once

#include <functional>

#include "game/rules/quest/quest.h"

namespace mythtrail::quest {

// Hands `reword` each text of `quest` that players read or type, but not those of its cards, which are
// translated as they are shown. Typed answers come as one text, as in "air | oxygen", and may leave as more
// or fewer.
[[nodiscard]] Quest reworded(Quest quest, const std::function<std::string(const std::string&)>& reword);

// The gettext context of its texts.
[[nodiscard]] std::string context_of(const Quest& built_in);

// A typed answer is right in English too. Texts that the catalogue lacks stay English.
[[nodiscard]] Quest in_players_language(const Quest& built_in);

}  // namespace mythtrail::quest
