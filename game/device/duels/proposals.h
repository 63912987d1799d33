// How an inviter's choices bear on each other: a duel with home-made cards counts nowhere, and a draft has
// none.
#pragma once

#include "game/device/duels/duel_types.h"

namespace mythtrail::device {

// Collections do not matter in a draft, so it is the usual way to meet on a ladder.
[[nodiscard]] inline DuelFormat usual_format(const DuelOptions& terms) {
  return terms.group ? DuelFormat::draft : DuelFormat::standard;
}

inline void choose_format(DuelOptions& terms, DuelFormat format) {
  terms.format = format;
  if (format == DuelFormat::draft) terms.home_made = false;
}

inline void choose_group(DuelOptions& terms, const std::optional<GroupId>& group) {
  terms.group = group;
  if (group) terms.home_made = false;
}

inline void toggle_home_made(DuelOptions& terms) {
  terms.home_made = !terms.home_made;
  if (terms.home_made) terms.group.reset();
}

}  // namespace mythtrail::device
