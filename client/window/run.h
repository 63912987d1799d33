#pragma once

#include <functional>
#include <optional>

#include "client/ui/stage.h"
#include "client/window/script.h"

namespace mythtrail::window {

struct Options {
  int width = 1280;
  int height = 720;
  std::optional<Script> script;
};

// Shows `stage` in a window until that is closed or the script fails. There must be a display. `tick` is
// called before each look at the stage, about a hundred times a second.
Result<> run(ui::Stage& stage, const Options& options, const std::function<void()>& tick);

}  // namespace mythtrail::window
