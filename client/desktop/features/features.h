#pragma once

#include "client/screens/common/features.h"
#include "client/screens/side/games.h"
#include "client/screens/teach/workshop_screen.h"

namespace mythtrail::desktop {

// The desktop has every side game, and the workshop.
inline constexpr screens::Features features{.side_games = screens::side_games,
                                            .sitting_games = screens::sitting_games,
                                            .games_screen = screens::games_screen,
                                            .workshop_screen = screens::workshop_screen};

}  // namespace mythtrail::desktop
