#pragma once

#include "game/device/session/errands.h"

namespace mythtrail::device {

// A relay as a player types it on one line: its address and, after a space, a token if it needs one.
[[nodiscard]] AddRelay typed_relay(std::string_view line);

}  // namespace mythtrail::device
