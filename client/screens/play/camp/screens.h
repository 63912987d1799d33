// The screens around the game itself.
#pragma once

#include <memory>

#include "client/screens/common/app.h"

namespace mythtrail::screens {

// The player's statistics, and the way to everything.
std::unique_ptr<ui::Screen> camp_screen(App& app);
std::unique_ptr<ui::Screen> help_screen(App& app);
// Shows the recovery code, for the player to write down.
std::unique_ptr<ui::Screen> recovery_screen(App& app);

// The guided fight, and after it the first steps on the map.
void start_tutorial(App& app);

}  // namespace mythtrail::screens
