// Colours for high contrast, by the measures of WCAG 2.
#pragma once

#include "client/paint/theme.h"

namespace mythtrail::paint {

// From 1 for two alike to 21 for black and white. Opacity is not counted.
[[nodiscard]] double contrast_ratio(Color a, Color b);

// Whether it is a colour for text on a dark ground, and a ground for dark text.
[[nodiscard]] bool is_light(Color color);
// Black for a light colour, and white for a dark one.
[[nodiscard]] Color opposite(Color color);
// Opaque, and as much lighter or darker as it takes to stand at `ratio` against its opposite.
[[nodiscard]] Color strengthened(Color color, double ratio);

}  // namespace mythtrail::paint
