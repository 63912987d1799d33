// Pictures on their way into a quest, which a whole group will receive.
#pragma once

#include "game/device/workshop/files/draft_files.h"

namespace mythtrail::screens::editor {

// Tidying makes a picture upright, and no larger than the game shows it. It is written anew from its pixels,
// as a JPEG if it was one and else as a PNG, so nothing else of the original is left, such as where and when
// it was taken.

// Tidies each photo, and stores it in `draft`.
[[nodiscard]] workshop::PhotoKeeper photo_keeper(const workshop::Draft& draft);

// Gives what `files` gives, with every picture tidied.
quest::FileReader tidying(quest::FileReader files);

}  // namespace mythtrail::screens::editor
