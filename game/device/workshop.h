// Making quests for a group, and seeing how they were played.
#pragma once

#include "game/device/device.h"
#include "game/device/quest_types.h"
#include "game/quest/quest_file.h"

namespace mythtrail::device {

struct Published {
  QuestRef ref;
  QuestVersion version;
  bool changed = false;  // If not, the group already had this very quest, and nothing was written.
};

// A version of a quest that no other has replaced.
struct CurrentVersion {
  QuestVersion version;
  std::shared_ptr<const quest::Quest> quest;
};

class Workshop {
 public:
  explicit Workshop(Device& device) : replica_(device.replica()) {}

  // Stores the quest and its files, all or nothing. It replaces every version of the player's quest with that
  // id that this device knows, and runs under way stay on theirs. Refused if the group does not let the
  // player publish.
  Result<Published> publish(const GroupId& group, const quest::Quest& quest,
                            const quest::FileReader& read_file);

  // There are several after two of the author's devices published without knowing of each other. New runs use
  // the first, until the author keeps one or publishes again.
  Result<std::vector<CurrentVersion>> versions(const QuestRef& ref);
  Result<Published> keep(const QuestRef& ref, const QuestVersion& version);

  // For the author. A station's codes stay the same in every version and group, so printed sheets stay good.
  Result<std::vector<StationCodes>> codes(const QuestRef& ref);

  // A file of the version that new runs play, whichever the player's own run is on.
  Result<Bytes> file(const QuestRef& ref, std::string_view name);

  // Every run in the group, by player, quest and attempt.
  Result<std::vector<RunResult>> results(const GroupId& group);

 private:
  sync::Replica& replica_;
};

}  // namespace mythtrail::device
