// How large text is on a compact frame. Screens give a tablet's sizes, and Frame applies these.
#pragma once

#include "client/paint/text.h"

namespace mythtrail::ui {

inline constexpr double least_text_size = 12;
inline constexpr double least_running_text_size = 16;  // See paint::Written::is_body.

// 18 becomes 14, 20 becomes 16, 24 becomes 18, and 30 becomes 22. It shrinks no further than least_text_size.
paint::TextStyle for_phone(paint::TextStyle style);
// The size that for_phone turns into `phone_size`.
double tablet_size_of(double phone_size);
// `style` for a text that has turned out to be running text.
paint::TextStyle as_running_text(paint::TextStyle style);

}  // namespace mythtrail::ui
