// Pictures on their way into a quest, which a whole group will receive.
#pragma once

#include "game/posix/drafts.h"

namespace mythtrail::screens::editor {

struct Photo {
  std::string_view ending;  // ".jpg" for a JPEG, and ".png" for a PNG or a GIF.
  Bytes content;
};

// Upright, and no larger than the game shows it. It is written anew from its pixels, so nothing else of the
// original is left, such as where and when it was taken.
Result<Photo> tidy_photo(ByteView file);

// Tidies it, stores it, and gives its name in the draft.
Result<std::string> keep_photo(const posix::Draft::FileKeeper& keep, const std::filesystem::path& name,
                               ByteView file);

// Gives what `files` gives, with every picture tidied.
quest::FileReader tidying(quest::FileReader files);

}  // namespace mythtrail::screens::editor
