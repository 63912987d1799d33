#include "game/rules/quest/check.h"
#include "game/rules/quest/fields/field.h"
#include "game/rules/quest/file_values.h"

namespace mythtrail::quest {

void TargetField::read(const files::Fields& station, const Quest& quest, Task& task) const {
  in(task) = read_place(station.required(key), quest);
}

void TargetField::check(const Station& station, const Checker& here) const {
  const Place& target = in(station.task);
  here[key].place(target);
  const double metres = geo::metres_between(locate(station.at, {}), locate(target, {}));
  if (metres <= station.radius) {
    here[key].warn(
        tr("The target is only {:.0f} m from its riddle, so it is found without a step. Move it, or shrink "
           "`radius`.",
           metres));
  }
}

}  // namespace mythtrail::quest
