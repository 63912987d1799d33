#pragma once

#include "client/screens/common/look.h"

namespace mythtrail::screens {

// An animal that hangs from a balloon. `face` is the square of the animal, and the balloon is above it.
void balloon_figure(ui::Frame& frame, Rect face, int figure, bool crowned);
// The animal alone.
void figure_face(ui::Frame& frame, Rect face, int figure, bool crowned);

void daylight_sky(ui::Frame& frame);

}  // namespace mythtrail::screens
