#pragma once

#include "client/ui/stage.h"

namespace mythtrail::screens {

// Runs `job` behind a dialog, "working", whose button "stop" gives it up. The dialog closes before the job's
// reply runs.
void wait_for(ui::Stage& stage, std::string title, std::string text, ports::Job job);

}  // namespace mythtrail::screens
