#pragma once

#include <cairo.h>

#include "client/paint/image.h"

namespace mythtrail::paint::backend {

// It lives as long as the image's pixels do.
[[nodiscard]] cairo_surface_t* cairo_surface_of(const Image& image);

// A cairo_write_func_t, for a `file` that points to Bytes.
cairo_status_t append_to_bytes(void* file, const unsigned char* data, unsigned length);

}  // namespace mythtrail::paint::backend
