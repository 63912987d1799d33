#pragma once

#include <memory>

#include "client/screens/play/camp/active_player.h"

namespace mythtrail::screens {

// Offers the players of `home`, and makes or recovers another.
std::unique_ptr<ui::Screen> welcome_screen(ui::Stage& stage, ActivePlayer& active, const ports::Ports& ports,
                                           Welcome whom);

}  // namespace mythtrail::screens
