#pragma once

#include "game/rules/ai/means.h"

namespace mythtrail::posix {

// Real threads for a search, and no clock: the moves depend on `count`, but not on the machine's speed.
[[nodiscard]] ai::Means cores(int count);

// Every core of this machine, and the clock that holds a level to its time cap.
[[nodiscard]] ai::Means all_cores();

}  // namespace mythtrail::posix
