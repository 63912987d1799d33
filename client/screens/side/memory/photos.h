// The player's own pictures, made ready for Memory. It takes a moment, so do it in a job.
#pragma once

#include <stop_token>

#include "game/ports/files.h"
#include "game/side/memory/pictures.h"

namespace mythtrail::screens {

inline constexpr std::size_t most_folder_entries = 20'000;  // No more are looked at.
inline constexpr std::size_t largest_photo_file = 40 << 20;

// The middle square of a PNG, JPEG or GIF file as a JPEG of at most `most_bytes`, which is 4 KiB or more.
// Nothing but its pixels is kept: no place, date or camera.
[[nodiscard]] Result<Bytes> card_sized(ByteView file, std::size_t most_bytes);

struct Photos {
  memory::Pictures pictures;
  std::string left_out;  // The files that were tried and are of no use, with the reasons. Often empty.
};

// A file stands for its folder.
[[nodiscard]] ports::Path photo_folder_at(const ports::Files& files, const ports::Path& place);

// Ten different photos, drawn from `folder` itself and not from those inside it. With fewer than ten, the
// error says how many there are and what is wrong with the others.
[[nodiscard]] Result<Photos> read_photos(const ports::Files& files, const ports::Path& folder,
                                         std::size_t most_bytes, Rng rng, const std::stop_token& stop = {});

}  // namespace mythtrail::screens
