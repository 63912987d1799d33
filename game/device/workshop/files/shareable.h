// The one way by which a quest's files leave their author, published or exported. No picture, sound or clip
// gets through with a place, a date or a camera in it.
#pragma once

#include "game/ports/clip_files.h"
#include "game/rules/quest/quest_file.h"

namespace mythtrail::workshop {

// Whether it is a picture or sound that players do not get in its present form.
[[nodiscard]] bool needs_converting(const std::string& name, ByteView content);
// Such a file in the form that they get, whatever its name says, and any other as it is.
Result<Bytes> converted(ports::ClipFiles& clips, const std::string& name, Bytes content,
                        const std::stop_token& stop = {});

// `content` converted if it needs that, and without its metadata. The same content always gives the same
// bytes, and those come through again unchanged. Whatever is no whole picture, sound or clip that the game
// plays is refused, by `name`, since it cannot be known to be clean.
Result<Bytes> without_metadata(ports::ClipFiles& clips, const std::string& name, Bytes content,
                               const std::stop_token& stop = {});

// Gives what `files` gives, without metadata. Only a map that is called `map_name` passes as it is.
[[nodiscard]] quest::FileReader shareable(ports::ClipFiles& clips, quest::FileReader files,
                                          std::string map_name);

}  // namespace mythtrail::workshop
