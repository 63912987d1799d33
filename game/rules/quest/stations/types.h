// The table of station types. A new one is an alternative of Task, a file in this folder and a row in
// types.cpp.
#pragma once

#include <span>

#include "game/rules/quest/run.h"

namespace mythtrail::files {
class Fields;
}

namespace mythtrail::pb {
class Quest_Station;
}

namespace mythtrail::side {
struct GameType;
}

namespace mythtrail::quest {

class Checker;

struct StationType {
  std::string_view name;
  std::vector<std::string_view> keys;  // Its own keys in the quest file, beside those of every station.

  // From the file. `quest` has all but its stations. Faults of form are noted in the document.
  Task (*read)(const files::Fields& station, const Quest& quest);
  // Faults of meaning, wherever the station came from.
  void (*check)(const Station& station, const Checker& here);

  int message_field;  // Its case of `task` in the stored station.
  void (*encode)(const Task& task, pb::Quest_Station& message);
  Result<Task> (*decode)(const pb::Quest_Station& message, const Quest& quest);

  // Once true, it stays so whatever is recorded later.
  bool (*is_done)(const StationProgress& progress);
};

StationType info_type();
StationType quiz_type();
StationType find_type();
StationType fight_type();
StationType survey_type();
StationType game_type(const side::GameType& game);

// In the order of Task's alternatives, of which the last has a row for each side game.
[[nodiscard]] std::span<const StationType> station_types();
[[nodiscard]] const StationType& station_type(const Task& task);

}  // namespace mythtrail::quest
