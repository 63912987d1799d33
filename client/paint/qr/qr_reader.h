#pragma once

#include <string>
#include <vector>

#include "client/paint/image.h"

namespace mythtrail::paint {

// What the QR codes in `picture` say, the largest code first. Anyone may have printed them.
[[nodiscard]] std::vector<std::string> read_qr_codes(const Image& picture);

// The same for a PNG, JPEG or GIF file. not_found if it shows none.
Result<std::vector<std::string>> read_qr_codes_in_file(ByteView file);

inline constexpr std::size_t max_photo_bytes = std::size_t{64} << 20;

}  // namespace mythtrail::paint
