// A riddle that leads to a hidden target.
#include "game/rules/quest/check.h"
#include "game/rules/quest/codec.h"
#include "game/rules/quest/file_values.h"
#include "game/rules/quest/stations/types.h"
#include "proto/game/quest.pb.h"

namespace mythtrail::quest {
namespace {

Task read_find(const files::Fields& station, const Quest& quest) {
  return Find{read_place(station.required("target"), quest)};
}

void check_find(const Station& station, const Checker& here) {
  const Place& target = std::get<Find>(station.task).target;
  here["target"].place(target);
  const double metres = geo::metres_between(locate(station.at, {}), locate(target, {}));
  if (metres <= station.radius) {
    here["target"].warn(
        tr("The target is only {:.0f} m from its riddle, so it is found without a step. Move it, or shrink "
           "`radius`.",
           metres));
  }
}

void encode_find(const Task& task, pb::Quest::Station& message) {
  encode(std::get<Find>(task).target, *message.mutable_find()->mutable_target());
}

Result<Task> decode_find(const pb::Quest::Station& message, const Quest& quest) {
  return Find{decode(message.find().target(), quest)};
}

}  // namespace

StationType find_type() {
  return {
      .name = "find",
      .keys = {"target"},
      .read = read_find,
      .check = check_find,
      .message_field = pb::Quest::Station::kFind,
      .encode = encode_find,
      .decode = decode_find,
      .is_done = [](const StationProgress& progress) { return progress.found.has_value(); },
  };
}

}  // namespace mythtrail::quest
