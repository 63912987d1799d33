#pragma once

#include "client/screens/common/app.h"
#include "client/screens/play/fight/fight_model.h"

namespace mythtrail::screens {

// All that has been shown of a fight, in words. `model` must outlive the dialog.
std::unique_ptr<ui::Screen> log_dialog(App& app, const FightModel& model);

}  // namespace mythtrail::screens
