// The quest editor.
#pragma once

#include "client/screens/common/app.h"

namespace mythtrail::screens {

// The player's drafts, and the ways to begin one.
std::unique_ptr<ui::Screen> drafts_screen(App& app);

}  // namespace mythtrail::screens
