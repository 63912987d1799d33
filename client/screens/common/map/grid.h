// What stands in for a map: a sheet of parchment with a grid, which repeats without end.
#pragma once

#include "client/screens/common/map/camera.h"
#include "client/ui/frame.h"

namespace mythtrail::screens {

// Fills the frame. `middle` is where the middle of the camera's view lies.
void draw_grid(ui::Frame& frame, const Camera& camera, paint::Point middle);

}  // namespace mythtrail::screens
