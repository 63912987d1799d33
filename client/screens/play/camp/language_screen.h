#pragma once

#include <memory>

#include "client/ui/stage.h"
#include "game/platform/home.h"

namespace mythtrail::screens {

// Switches the language at once, for every player of the device that `home` is on.
std::unique_ptr<ui::Screen> language_screen(ui::Stage& stage, const platform::Home& home);

}  // namespace mythtrail::screens
