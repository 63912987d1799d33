#pragma once

#include <memory>

#include "client/ui/stage.h"
#include "game/ports/ports.h"

namespace mythtrail::screens {

// Switches the language at once, for every player of the device that `home` is on.
std::unique_ptr<ui::Screen> language_screen(ui::Stage& stage, const ports::Ports& ports);

}  // namespace mythtrail::screens
