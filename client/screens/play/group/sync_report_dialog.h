#pragma once

#include "client/screens/common/app.h"

namespace mythtrail::screens {

// Tells of an errand's problems and notices, and shows who is waiting, to be admitted there and then.
std::unique_ptr<ui::Screen> sync_report_dialog(App& app, const device::Report& report);

}  // namespace mythtrail::screens
