#pragma once

#include "game/ports/workshop_ports.h"

namespace mythtrail::posix {

// The ports of the workshop on Linux. None of them has a state, so one set serves a whole program.
[[nodiscard]] const ports::WorkshopPorts& workshop_ports();

}  // namespace mythtrail::posix
