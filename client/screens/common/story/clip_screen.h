#pragma once

#include "client/screens/common/app.h"

namespace mythtrail::screens {

// Plays a clip as large as the window allows.
std::unique_ptr<ui::Screen> clip_screen(App& app, std::string title, Bytes file);

}  // namespace mythtrail::screens
