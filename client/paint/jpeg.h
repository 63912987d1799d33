#pragma once

#include "client/paint/image.h"

namespace mythtrail::paint {

// The bytes of a JPEG file, with a `quality` from 0 to 100. What is transparent turns black.
[[nodiscard]] Bytes encode_jpeg(const Image& image, int quality);

}  // namespace mythtrail::paint
