#pragma once

#include "client/paint/text.h"

namespace mythtrail::paint {

// Where the cursor stands before a byte of the plain text, in a layout of any number of lines. It has no
// width.
[[nodiscard]] Rect caret(const TextLayout& layout, std::size_t byte);

}  // namespace mythtrail::paint
