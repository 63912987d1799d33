#pragma once

#include "game/device/settings.h"

namespace mythtrail::device {

// The device is thrown away after its author's rehearsal. Their own quest pays there, to show its prizes.
inline constexpr Setting<bool> is_rehearsal{"rehearsal", false};

}  // namespace mythtrail::device
