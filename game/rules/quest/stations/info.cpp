// A station that is done once it has been read.
#include "game/rules/quest/stations/types.h"
#include "proto/game/quest.pb.h"

namespace mythtrail::quest {

StationType info_type() {
  return {
      .name = "info",
      .read = [](const files::Fields&, const Quest&) -> Task { return Info{}; },
      .check = [](const Station&, const Checker&) {},
      .message_field = pb::Quest::Station::kInfo,
      .encode = [](const Task&, pb::Quest::Station& message) { message.mutable_info(); },
      .decode = [](const pb::Quest::Station&, const Quest&) -> Result<Task> { return Info{}; },
      .is_done = [](const StationProgress& progress) { return progress.opened.has_value(); },
  };
}

}  // namespace mythtrail::quest
