#include "game/device/crowd/venue.h"

namespace mythtrail::device {

Result<Venue> load_venue(const ports::Files& files, const ports::Path& room_file, std::string_view source) {
  constexpr std::size_t most_bytes = 64 << 10;
  Venue venue;
  if (!room_file.empty()) {
    MT_ASSIGN(const Bytes bytes, files.read(room_file, most_bytes));
    MT_ASSIGN(venue.room, crowd::read_room(bytes, room_file.filename().string()));
  }
  const auto named = [&](const std::string& text) {
    return ports::VideoSource::parse(text, room_file.parent_path());
  };
  MT_ASSIGN(venue.picture,
            venue.room.picture.empty() ? ports::VideoSource::parse(source) : named(venue.room.picture));
  MT_ASSIGN(venue.movement, venue.room.movement.empty() ? Result<ports::VideoSource>(venue.picture)
                                                        : named(venue.room.movement));
  return venue;
}

}  // namespace mythtrail::device
