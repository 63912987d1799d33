// Pictures as cameras and editors leave them. Each piece of their metadata holds `secret`.
#pragma once

#include "base/bytes.h"

namespace mythtrail::test {

inline const std::string secret = "48N 11E, 2024-06-12, Snapomat";

// A "jpg" or "png" of 16 by 8 pixels that all differ, with no metadata.
Bytes plain_picture(std::string_view ending);
Bytes plain_gif();

// With the secret as the camera's name.
Bytes exif_data(int orientation, bool little_endian = false);
Bytes segment(int marker, const Bytes& body);
Bytes chunk(const Bytes& type, const Bytes& body);

// The plain ones, with every kind of metadata in every place where it may be.
Bytes tagged_jpeg(int orientation = 1, bool little_endian = false);
Bytes tagged_png();
Bytes tagged_gif();

}  // namespace mythtrail::test
