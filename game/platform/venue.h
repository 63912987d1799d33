#pragma once

#include "game/platform/video.h"
#include "game/side/crowd/room.h"

namespace mythtrail::platform {

// Where Crowd ball is played.
struct Venue {
  crowd::Room room;
  VideoSource picture;
  VideoSource movement;
};

// Without a `room_file` the room is the whole picture. `source` gives the picture unless the file names one.
Result<Venue> load_venue(const std::filesystem::path& room_file, std::string_view source);

}  // namespace mythtrail::platform
