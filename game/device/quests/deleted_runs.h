// Deleting a group and joining it again would erase a player's wrong answers unseen. So their home remembers
// where each run ended, and tells the group's leaders when they are back.
#pragma once

#include "game/device/quests/quest_types.h"
#include "sync/replica.h"

namespace mythtrail::device {

inline constexpr std::string_view deleted_runs_schema = R"(
  CREATE TABLE deleted_runs (space BLOB, player BLOB, played_in BLOB, quest INTEGER, last_step BLOB,
    PRIMARY KEY (space, player, played_in, quest, last_step)) WITHOUT ROWID;)";

void fold_deleted_run(sync::Database& db, const sync::Change& change);

// Before the group is deleted. The note holds nothing of what the runs were about.
Result<> note_deleted_runs(sync::Replica& replica, const sync::SpaceId& group);

// Copies the notes into the groups that are here again.
Result<> report_deleted_runs(sync::Replica& replica);

// Whether the player has reported steps in that quest which never came here.
[[nodiscard]] bool has_deleted_steps(sync::Database& db, const sync::PlayerId& player, const QuestRef& ref);

}  // namespace mythtrail::device
