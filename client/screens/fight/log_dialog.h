#pragma once

#include "client/screens/fight/fight_model.h"
#include "client/ui/stage.h"

namespace mythtrail::screens {

// All that has been shown of a fight, in words. `model` must outlive the dialog.
std::unique_ptr<ui::Screen> log_dialog(ui::Stage& stage, const FightModel& model);

}  // namespace mythtrail::screens
