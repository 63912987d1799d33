#pragma once

#include <pango/pango.h>

#include "client/paint/backend.h"

namespace mythtrail::paint::backend {

// It lives as long as `text` does.
[[nodiscard]] PangoLayout* pango_of(const ShapedText& text);

}  // namespace mythtrail::paint::backend
