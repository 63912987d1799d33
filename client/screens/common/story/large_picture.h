#pragma once

#include <memory>

#include "client/screens/common/story/quest_pictures.h"

namespace mythtrail::screens {

// A dialog with one of a quest's own pictures, which two fingers enlarge further. `pictures` outlives it.
std::unique_ptr<ui::Screen> large_picture(ui::Stage& stage, QuestPictures& pictures, device::QuestRef quest,
                                          std::string name);

}  // namespace mythtrail::screens
