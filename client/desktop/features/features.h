#pragma once

#include "client/screens/common/features.h"
#include "client/screens/side/games.h"
#include "client/screens/teach/workshop_screen.h"
#include "game/posix/machine.h"
#include "game/posix/workshop/ports.h"

namespace mythtrail::desktop {

// The desktop has every side game, and the workshop.
inline constexpr screens::Features features{.side_games = screens::side_games,
                                            .sitting_games = screens::sitting_games,
                                            .games_screen = screens::games_screen,
                                            .workshop_screen = screens::workshop_screen};

// The ports that those features need.
[[nodiscard]] inline ports::Ports ports_with_workshop(posix::Machine& machine) {
  ports::Ports all = machine.ports();
  all.workshop = &posix::workshop_ports();
  return all;
}

}  // namespace mythtrail::desktop
