#pragma once

#include "client/screens/common/look.h"

namespace mythtrail::screens {

// For a group's owner: starts a study of Space Math, and shows what it found.
std::unique_ptr<ui::Screen> study_screen(App& app);

}  // namespace mythtrail::screens
