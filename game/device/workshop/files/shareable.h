// The one way by which a quest's files leave their author, published or exported. No picture or clip gets
// through with a place, a date or a camera in it.
#pragma once

#include "game/ports/clip_files.h"
#include "game/rules/quest/quest_file.h"

namespace mythtrail::workshop {

// `content` without its metadata, and otherwise showing as before. It is not encoded again. The same content
// always gives the same bytes. Whatever is neither a whole picture nor a clip that the game plays is refused,
// by `name`, since it cannot be known to be clean.
Result<Bytes> without_metadata(ports::ClipFiles& clips, const std::string& name, Bytes content);

// Gives what `files` gives, without metadata. Only a map that is called `map_name` passes as it is.
[[nodiscard]] quest::FileReader shareable(ports::ClipFiles& clips, quest::FileReader files,
                                          std::string map_name);

}  // namespace mythtrail::workshop
