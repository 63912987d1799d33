#include "game/rules/files/document.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/fields/field.h"

namespace mythtrail::quest {

void NumberField::read(const files::Fields& station, const Quest& /*quest*/, Task& task) const {
  if (const std::optional<int> given = station[key].integer(least, most)) in(task) = *given;
}

void NumberField::check(const Station& station, const Checker& here) const {
  if (const int value = in(station.task); value < least || value > most)
    here[key].fault(tr("`{}` must be from {} to {}. Change it.", key, least, most));
}

}  // namespace mythtrail::quest
