// The player's own pictures, made ready for Memory. It takes a moment, so do it in a job.
#pragma once

#include "client/paint/pending.h"
#include "game/ports/files.h"
#include "game/ports/workshop_ports.h"
#include "game/side/memory/pictures.h"

namespace mythtrail::screens {

inline constexpr std::size_t most_folder_entries = 20'000;  // No more are looked at.
inline constexpr std::size_t largest_photo_file = 40 << 20;

// The middle square of a PNG, JPEG or GIF file as a JPEG of at most `most_bytes`, which is 4 KiB or more.
// Nothing but its pixels is kept: no place, date or camera.
[[nodiscard]] paint::Pending<memory::Picture> card_sized(Bytes file, std::size_t most_bytes);

struct Photos {
  memory::Pictures pictures;
  std::string left_out;  // The files that were tried and are of no use, with the reasons. Often empty.
};

// Has `make` turn the candidates from 0 up to `count` into pictures, one after the other, until there are ten
// different ones. Each fault goes to `leave_out`. The answer may have fewer than ten.
[[nodiscard]] paint::Pending<memory::Pictures> first_ten(
    std::size_t count, std::function<paint::Pending<memory::Picture>(std::size_t candidate)> make,
    std::function<void(std::size_t candidate, const Error& fault)> leave_out);

// A file stands for its folder.
[[nodiscard]] ports::Path photo_folder_at(const ports::Files& files, const ports::Path& place);

// Ten different photos, drawn from `folder` itself and not from those inside it. With fewer than ten, the
// error says how many there are and what is wrong with the others. With a `converter`, HEIC, AVIF and WebP
// count too.
[[nodiscard]] paint::Pending<Photos> read_photos(const ports::Files& files, const ports::Path& folder,
                                                 std::size_t most_bytes, Rng rng,
                                                 ports::ClipFiles* converter = nullptr);

}  // namespace mythtrail::screens
