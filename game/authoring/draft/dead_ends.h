#pragma once

#include "game/rules/quest/quest.h"

namespace mythtrail::draft {

// Stations that no team will ever see, because an `any` further on is true before they could open. It may
// miss one, but names none that can open. `quest` has no fault.
[[nodiscard]] std::vector<std::size_t> never_open(const quest::Quest& quest);

}  // namespace mythtrail::draft
