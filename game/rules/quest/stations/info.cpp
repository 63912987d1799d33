#include "game/rules/quest/stations/types.h"
#include "proto/game/quest.pb.h"

namespace mythtrail::quest {

StationType describe(const Info& blank) {
  return {
      .name = "info",
      .title = to_tr("Story"),
      .blurb = to_tr("Something to read, look at or watch"),
      .advice = to_tr("Read it. It may hide a clue."),
      .blank = blank,
      .is_done = [](const Task&, const StationProgress& progress) { return progress.opened.has_value(); },
      .message_field = pb::Quest::Station::kInfo,
      .encode = [](const Task&, pb::Quest::Station& message) { message.mutable_info(); },
      .decode = [](const pb::Quest::Station&, const Quest&) -> Result<Task> { return Info{}; },
  };
}

}  // namespace mythtrail::quest
