#pragma once

#include "client/screens/common/look.h"

namespace mythtrail::screens::editor {

// Runs `job` off the screen's thread, under a dialog that takes no input. The dialog then closes, and the
// job's reply runs or its error shows. `job` must own all that it uses.
void run_job(ui::Stage& stage, std::string title, std::function<Result<ui::Reply>()> job);
// The same with the button Stop, after which nothing replies.
using StoppableJob = std::function<Result<ui::Reply>(const std::stop_token& stop)>;
void run_job(ui::Stage& stage, std::string title, StoppableJob job);

}  // namespace mythtrail::screens::editor
