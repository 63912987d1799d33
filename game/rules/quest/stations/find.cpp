#include "game/rules/quest/codec.h"
#include "game/rules/quest/stations/types.h"
#include "proto/game/quest.pb.h"

namespace mythtrail::quest {

StationType describe(const Find& blank) {
  return {
      .name = "find",
      .title = to_tr("Search"),
      .blurb = to_tr("A riddle that leads to a hidden place"),
      .advice = to_tr("Solve the riddle and go to the hidden place."),
      .blank = blank,
      .fields = {TargetField{&Find::target}},
      .is_done = [](const Task&, const StationProgress& progress) { return progress.found.has_value(); },
      .message_field = pb::Quest::Station::kFind,
      .encode =
          [](const Task& task, pb::Quest::Station& message) {
            encode(std::get<Find>(task).target, *message.mutable_find()->mutable_target());
          },
      .decode = [](const pb::Quest::Station& message, const Quest& quest) -> Result<Task> {
        return Find{decode(message.find().target(), quest)};
      },
  };
}

}  // namespace mythtrail::quest
