#pragma once

#include <functional>

#include "client/desktop/launch/launch.h"
#include "client/ui/stage.h"
#include "game/posix/poller.h"

namespace mythtrail::desktop {

// Shows `stage` in a window until that is closed, or the script quits or fails. There must be a display.
// `tick` is called before each look at the stage, at least forty times a second, and at once if it
// returns true or `poller` has something.
Result<> run(ui::Stage& stage, const Launch& launch, const posix::Poller& poller,
             const std::function<bool()>& tick);

}  // namespace mythtrail::desktop
