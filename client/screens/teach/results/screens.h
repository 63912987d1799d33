// Collecting and reviewing how a group played.
#pragma once

#include <memory>

#include "client/screens/common/app.h"

namespace mythtrail::screens {

// A group's quests, and closing and deleting it. It opens on the player's newest group.
std::unique_ptr<ui::Screen> results_screen(App& app);

}  // namespace mythtrail::screens
