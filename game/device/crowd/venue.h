#pragma once

#include "game/ports/camera.h"
#include "game/ports/files.h"
#include "game/side/crowd/room.h"

namespace mythtrail::device {

// Where Crowd ball is played.
struct Venue {
  crowd::Room room;
  ports::VideoSource picture;
  ports::VideoSource movement;
};

// Without a `room_file` the room is the whole picture. `source` gives the picture unless the file names one.
Result<Venue> load_venue(const ports::Files& files, const ports::Path& room_file, std::string_view source);

}  // namespace mythtrail::device
