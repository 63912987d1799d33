#pragma once

#include "client/screens/common/look.h"

namespace mythtrail::screens {

// For a device that has found itself to be a copy: become a new player, stay the same one, or decide later.
std::unique_ptr<ui::Screen> copy_dialog(App& app, ui::Action on_new_player);

}  // namespace mythtrail::screens
