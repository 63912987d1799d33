#pragma once

#include "client/paint/image.h"
#include "client/ui/viewport.h"

namespace mythtrail::script {

// What the stage is shown on: a window, or nothing.
class Surface {
 public:
  virtual ~Surface() = default;

  // Without the insets that a script sets.
  [[nodiscard]] virtual ui::Viewport viewport() const = 0;
  // Of the stage's current scene.
  [[nodiscard]] virtual paint::Image screenshot() = 0;
};

}  // namespace mythtrail::script
