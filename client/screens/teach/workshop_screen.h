// The teacher's tools.
#pragma once

#include "client/screens/common/app.h"

namespace mythtrail::screens {

std::unique_ptr<ui::Screen> workshop_screen(App& app);

}  // namespace mythtrail::screens
