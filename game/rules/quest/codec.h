// Quests and steps as they are stored and sent. Decoding trusts nothing.
#pragma once

#include "game/rules/quest/run.h"

namespace mythtrail::pb {
class Quest;
class Quest_Place;
class QuestStep_AtStation;
}  // namespace mythtrail::pb

namespace mythtrail::quest {

void encode(const Quest& quest, pb::Quest& message);
// What it returns has passed check(). too_new if the quest uses something that a later version added.
Result<Quest> decode(const pb::Quest& message);

void encode(const Step& step, pb::QuestStep_AtStation& message);
Result<Step> decode(const pb::QuestStep_AtStation& message);

// For the station types.
void encode(const Place& place, pb::Quest_Place& message);
[[nodiscard]] Place decode(const pb::Quest_Place& message, const Quest& quest);

[[nodiscard]] Error needs_newer_version();

template <typename Enum>
Result<Enum> decode_enum(int number, Enum first, Enum last) {
  if (number < static_cast<int>(first) || number > static_cast<int>(last)) return fail(needs_newer_version());
  return static_cast<Enum>(number);
}

}  // namespace mythtrail::quest
