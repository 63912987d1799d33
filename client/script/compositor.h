#pragma once

#include "client/paint/image.h"
#include "client/ui/scene.h"

namespace mythtrail::script {

// The picture that a window of `width` by `height` pixels shows of `scene`, at `scale` pixels to the point.
// It is made in software, by the rules of a graphics card.
[[nodiscard]] paint::Image composite(const ui::Scene& scene, int width, int height, double scale);

}  // namespace mythtrail::script
